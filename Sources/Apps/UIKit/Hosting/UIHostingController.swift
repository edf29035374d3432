import SheenNavigation
import SheenScrolling
import SheenViews

/// What a hosting controller tells its surroundings of its content's size.
public struct UIHostingControllerSizingOptions: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    /// It keeps the ideal size as its `preferredContentSize`.
    public static let preferredContentSize: Self = Self(rawValue: 1)
    /// Its view tells Auto Layout of each change in the ideal size.
    public static let intrinsicContentSize: Self = Self(rawValue: 2)
}

/// Holds SwiftUI's views among UIKit's.
open class UIHostingController<Content: View>: UIViewController {
    /// The view that is shown. One of the same type keeps its state.
    public var rootView: Content { didSet { hostingView.show(rootView) } }

    private let hostingView: HostingView = HostingView(frame: UIScreen.main.bounds)

    /// A controller that shows `rootView`.
    public init(rootView: Content) {
        self.rootView = rootView
        super.init(nibName: nil, bundle: nil)
        hostingView.show(rootView)
        hostingView.backgroundColor = .systemBackground
    }

    /// There are no storyboards here, so this fails.
    public init?(coder aDecoder: NSCoder, rootView: Content) { nil }

    public required init?(coder aDecoder: NSCoder) { nil }

    open override func loadView() { view = hostingView }

    /// What it tells its surroundings of the content's size.
    public var sizingOptions: UIHostingControllerSizingOptions {
        get { hostingView.sizingOptions }
        set { hostingView.sizingOptions = newValue }
    }

    /// The parts of the screen that the content keeps clear of.
    public var safeAreaRegions: SafeAreaRegions {
        get { hostingView.regions }
        set { hostingView.regions = newValue }
    }

    /// The size that the content takes when it is offered `size`.
    public func sizeThatFits(in size: CGSize) -> CGSize { hostingView.sizeThatFits(size) }
}

/// The view of a hosting controller.
class HostingView: UIView {
    var sizingOptions: UIHostingControllerSizingOptions = [] { didSet { contentMayHaveResized() } }
    var regions: SafeAreaRegions = .all { didSet { tree.face?.box?.invalidatePlacement() } }
    private var rootView: AnyView?
    private var knownIdealSize: CGSize?
    private lazy var breadth: Cell<Breadth> = Cell(Breadth(bounds.width))
    /// What is hit where SwiftUI's views are, so that a window can tell them from the empty room around them.
    private lazy var contentView: StandIn = StandIn(frame: .zero)

    func show(_ view: some View) {
        rootView = AnyView(view)
        faceDidChange()
    }

    override func makeFace() -> AnyView? {
        guard let rootView else { return nil }
        let target: (any Dismissible)? = tree.controller?.canBeLeft == true ? dismissal : nil
        let face = VStack { rootView }
            .asLayoutContainer()
            .modifyingEnvironment { [breadth] in
                if let target { $0.dismissible = target }
                $0.controllerBreadth = breadth
            }
            .onScrollGeometryChange(for: Bool.self) {
                $0.contentOffset.y + $0.contentInsets.top > 0.5
            } action: { [weak self] in
                self?.tree.controller?.isScrolled = $1
            }
        // In a navigation controller the title is that one's. Elsewhere it goes on to SwiftUI's bar.
        guard tree.controller?.parent is UINavigationController else { return AnyView(face) }
        return AnyView(face.onNavigationTitleChange { [weak self] in self?.tree.controller?.navigationItem.title = $0 })
    }

    var contentInsets: UIEdgeInsets { regions.contains(.container) ? safeAreaInsets : .zero }

    override var subviews: [UIView] { (tree.face?.box?.hostViews ?? []) + tree.children }
    override var intrinsicContentSize: CGSize { size(fitting: .unspecified) }

    override func sizeThatFits(_ size: CGSize) -> CGSize {
        func offer(_ length: CGFloat) -> CGFloat { length < 1e30 ? length : .infinity }
        return self.size(fitting: ProposedViewSize(width: offer(size.width), height: offer(size.height)))
    }

    override func layoutSubviews() { breadth.value = Breadth(bounds.width) }

    override func sizeToFit() { frame.size = intrinsicContentSize }

    override func intrinsicSize(atWidth width: CGFloat?) -> CGSize {
        CGSize(
            width: intrinsicContentSize.width, height: size(fitting: ProposedViewSize(width: width, height: nil)).height
        )
    }

    private func size(fitting proposal: ProposedViewSize) -> CGSize {
        let margins: CGSize = contentInsets.edgeInsets.total
        let inner = ProposedViewSize(
            width: proposal.width.map { $0 - margins.width }, height: proposal.height.map { $0 - margins.height })
        let size: CGSize = faceSize(for: inner)
        return CGSize(width: size.width + margins.width, height: size.height + margins.height)
    }

    func contentMayHaveResized() {
        guard !sizingOptions.isEmpty else { return }
        let size: CGSize = intrinsicContentSize
        guard exchange(&knownIdealSize, with: size) != size else { return }
        if sizingOptions.contains(.intrinsicContentSize) { invalidateIntrinsicContentSize() }
        if sizingOptions.contains(.preferredContentSize) { tree.controller?.preferredContentSize = size }
    }

    func showsContent(at point: CGPoint) -> Bool { tree.face?.box?.hitTest(point) != nil }

    override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        let hit: UIView? = super.hitTest(point, with: event)
        contentView.container = self
        return hit === self && showsContent(at: point) ? contentView : hit
    }

    override func display(_ layer: CALayer) {}

    // MARK: Dismissing

    /// The environment must not keep the view alive.
    private final class Dismissal: Dismissible {
        weak var view: HostingView?

        func dismiss() { view?.tree.controller?.leave() }
    }

    private lazy var dismissal: Dismissal = {
        let dismissal = Dismissal()
        dismissal.view = self
        return dismissal
    }()
}
