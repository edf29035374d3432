import SheenSupport
import SheenViews

/// Manages a view, and hears as it comes and goes.
open class UIViewController: UIResponder, UIAppearanceContainer {
    var family: Family = Family()
    var appearance: Appearance = .disappeared
    var modal: ModalState = ModalState()
    private var loadedView: UIView?

    /// There are no xibs here, so a name only gives a warning.
    public init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
        if let nibNameOrNil { Log.warnOnce("the xib '\(nibNameOrNil)' is not loaded: Sheen does not read xibs") }
    }

    public override convenience init() { self.init(nibName: nil, bundle: nil) }

    /// There are no storyboards here, so this fails.
    public required init?(coder: NSCoder) { nil }

    // MARK: The view

    /// The controller's view, which is loaded when it is first asked for.
    open var view: UIView! {
        get {
            loadViewIfNeeded()
            return loadedView
        }
        set {
            loadedView?.tree.controller = nil
            loadedView = newValue
            newValue?.tree.controller = self
            newValue?.updateTraits(refreshingFaces: true)
        }
    }

    /// The view, if it has been loaded.
    open var viewIfLoaded: UIView? { loadedView }
    /// Whether the view has been loaded.
    open var isViewLoaded: Bool { loadedView != nil }

    /// Loads the view, unless that has been done.
    open func loadViewIfNeeded() {
        guard loadedView == nil, !exchange(&family.isLoading, with: true) else { return }
        loadView()
        if loadedView == nil { view = Self.makeBlankView() }
        family.isLoading = false
        viewDidLoad()
    }

    /// Makes the view. By default it is an empty one.
    open func loadView() { view = Self.makeBlankView() }

    private static func makeBlankView() -> UIView {
        let view = UIView(frame: CGRect(origin: .zero, size: Screen.current.untracked.size))
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        return view
    }

    /// Called once the view has been made.
    open func viewDidLoad() {}
    /// Called before the view comes on screen.
    open func viewWillAppear(_ animated: Bool) {}
    /// Called before its first layout there, when it has its size and traits.
    open func viewIsAppearing(_ animated: Bool) {}
    /// Called when it is on screen, and any transition is over.
    open func viewDidAppear(_ animated: Bool) {}
    /// Called before it leaves the screen.
    open func viewWillDisappear(_ animated: Bool) {}
    /// Called when it has left.
    open func viewDidDisappear(_ animated: Bool) {}
    /// Called before the view lays its subviews out.
    open func viewWillLayoutSubviews() {}
    /// Called after that.
    open func viewDidLayoutSubviews() {}
    /// Called when the view's safe area has changed.
    open func viewSafeAreaInsetsDidChange() {}
    /// Called in place of the view's `updateConstraints()`, which it must call.
    open func updateViewConstraints() { view.updateConstraints() }
    /// Called when the view's traits have changed.
    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
    /// Never called.
    open func didReceiveMemoryWarning() {}

    /// Called before the window changes size. The children are told here.
    open func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator) {
        for child in children { child.viewWillTransition(to: size, with: coordinator) }
    }

    /// The surroundings of the view.
    open var traitCollection: UITraitCollection { loadedView?.traitCollection ?? parent?.traitCollection ?? .current }
    /// The controller's appearance, in place of that around it.
    open var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified { didSet { loadedView?.updateTraits() } }
    /// What is added to the view's safe area insets.
    open var additionalSafeAreaInsets: UIEdgeInsets = .zero { didSet { loadedView?.tree.parent?.setNeedsLayout() } }
    /// The edges at which the view reaches under the bars of a navigation controller.
    open var edgesForExtendedLayout: UIRectEdge = .all { didSet { parent?.viewIfLoaded?.setNeedsLayout() } }
    /// The size that it takes in a popover, or where SwiftUI offers none.
    open var preferredContentSize: CGSize = .zero {
        didSet { if preferredContentSize != oldValue { loadedView?.contentSizeDidChange() } }
    }

    open override var next: UIResponder? { loadedView?.superview }

    // MARK: Bars

    /// The name that bars show it by.
    open var title: String? {
        didSet {
            navigationItem.title = title
            tabBarItem.title = title
        }
    }

    // What a navigation bar and a tab bar show of it, and whether it hides the latter when it is pushed.
    open private(set) lazy var navigationItem: UINavigationItem = UINavigationItem()
    open lazy var tabBarItem: UITabBarItem! = UITabBarItem() { didSet { parent?.viewIfLoaded?.setNeedsLayout() } }
    open var hidesBottomBarWhenPushed: Bool = false

    /// A window is never turned, so this has no meaning on Linux.
    open var supportedInterfaceOrientations: UIInterfaceOrientationMask { .all }
    /// Has no meaning on Linux.
    open var shouldAutorotate: Bool { true }
    /// Has no meaning on Linux.
    open func setNeedsUpdateOfSupportedInterfaceOrientations() {}
    /// Has no meaning on Linux.
    open class func attemptRotationToDeviceOrientation() {}
    /// Whether a device's status bar is hidden while this is the top controller of the main window.
    open var prefersStatusBarHidden: Bool { false }
    /// The colour of that status bar.
    open var preferredStatusBarStyle: UIStatusBarStyle { .default }
    /// Says that one of those two has changed.
    open func setNeedsStatusBarAppearanceUpdate() { UIWindow.main.lookDidChange() }
    /// Has no meaning: the status bar changes at once.
    open var preferredStatusBarUpdateAnimation: UIStatusBarAnimation { .fade }
    /// Has no meaning: the home indicator is only a picture.
    open var prefersHomeIndicatorAutoHidden: Bool { false }
    /// Has no meaning: no system gesture starts at an edge.
    open var preferredScreenEdgesDeferringSystemGestures: UIRectEdge { [] }

    // MARK: Containment

    /// The controller that this one is a child of.
    open var parent: UIViewController? { family.parent }
    /// The controllers that it contains.
    open var children: [UIViewController] { family.children }
    /// Whether the children appear and disappear with it.
    open var shouldAutomaticallyForwardAppearanceMethods: Bool { true }

    /// Adopts a controller. Its view is for the caller to add, who then calls ``didMove(toParent:)``.
    open func addChild(_ childController: UIViewController) { adopt(childController) }
    /// Leaves the parent. The caller calls ``willMove(toParent:)`` first.
    open func removeFromParent() { leaveParent() }
    /// Called before the parent changes.
    open func willMove(toParent parent: UIViewController?) {}
    /// Called when the parent has changed.
    open func didMove(toParent parent: UIViewController?) {}

    // MARK: Presentation

    // How it is presented, what animates that, and whether the user is kept from dismissing it.
    open var modalPresentationStyle: UIModalPresentationStyle = .automatic
    open var modalTransitionStyle: UIModalTransitionStyle = .coverVertical
    open weak var transitioningDelegate: (any UIViewControllerTransitioningDelegate)?
    open var isModalInPresentation: Bool = false { didSet { modal.presentedBy?.settingsDidChange() } }

    /// Has no meaning, since every presentation covers the window.
    open var definesPresentationContext: Bool = false

    /// Shows a controller over the window.
    open func present(_ viewControllerToPresent: UIViewController, animated flag: Bool, completion: (() -> Void)? = nil)
    {
        ModalSession.begin(viewControllerToPresent, from: self, animated: flag, completion: completion)
    }

    /// Takes away what this has presented, or else the presentation that it is in.
    open func dismiss(animated flag: Bool, completion: (() -> Void)? = nil) {
        endPresentation(animated: flag, completion)
    }

    /// Pushes a controller, or with no navigation controller presents it.
    open func show(_ vc: UIViewController, sender: Any?) {
        guard let stack = self as? UINavigationController ?? navigationController else {
            return present(vc, animated: true)
        }
        stack.pushViewController(vc, animated: true)
    }

    /// SwiftUI's own presentation, for a controller that has one in place of a sheet.
    func makePresentation(isShown: Binding<Bool>) -> AnyView? { nil }
}

/// The colour of a status bar's text.
public enum UIStatusBarStyle: Int, Sendable {
    case `default`, lightContent
    case darkContent = 3
}

/// How a status bar comes and goes.
public enum UIStatusBarAnimation: Int, Sendable {
    case none, fade, slide
}
