import SheenNavigation
import SheenViews

/// How a presented controller lies over the window.
public enum UIModalPresentationStyle: Int, Sendable {
    case automatic = -2
    case none, fullScreen, pageSheet, formSheet, currentContext, custom, overFullScreen, overCurrentContext, popover

    /// Whether it gets the whole window, rather than a sheet.
    var coversWindow: Bool { ![.automatic, .none, .pageSheet, .formSheet, .popover].contains(self) }
    /// Whether what lies under it disappears.
    var isOpaque: Bool { self == .fullScreen || self == .currentContext }
}

/// How a controller that covers the window comes in.
public enum UIModalTransitionStyle: Int, Sendable {
    case coverVertical
    case crossDissolve = 2
}

/// Hears when the user dismisses a sheet.
@MainActor @preconcurrency
public protocol UIAdaptivePresentationControllerDelegate: NSObjectProtocol {
    /// Whether the user may. It is asked when the sheet is shown, and when its settings change.
    func presentationControllerShouldDismiss(_ presentationController: UIPresentationController) -> Bool
    /// The sheet is going.
    func presentationControllerWillDismiss(_ presentationController: UIPresentationController)
    /// The sheet has gone.
    func presentationControllerDidDismiss(_ presentationController: UIPresentationController)
}

extension UIAdaptivePresentationControllerDelegate {
    public func presentationControllerShouldDismiss(_ presentationController: UIPresentationController) -> Bool { true }
    public func presentationControllerWillDismiss(_ presentationController: UIPresentationController) {}
    public func presentationControllerDidDismiss(_ presentationController: UIPresentationController) {}
}

/// Hears when the user dismisses a sheet that has detents.
public protocol UISheetPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}

/// Hears when the user dismisses a popover.
public protocol UIPopoverPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}

/// The settings of a presentation.
@MainActor @preconcurrency
public class UIPresentationController: NSObject {
    /// What hears when the user dismisses it.
    public weak var delegate: (any UIAdaptivePresentationControllerDelegate)? { didSet { settingsDidChange() } }
    /// The controller that is presented.
    public unowned let presentedViewController: UIViewController

    init(_ controller: UIViewController) {
        presentedViewController = controller
    }

    func settingsDidChange() { presentedViewController.modal.presentedBy?.settingsDidChange() }
}

/// The settings of a sheet.
public final class UISheetPresentationController: UIPresentationController {
    /// A height that a sheet rests at.
    public struct Detent: Sendable {
        /// Tells heights apart.
        public struct Identifier: RawRepresentable, Hashable, Sendable {
            public let rawValue: String

            public init(rawValue: String) { self.rawValue = rawValue }

            /// An identifier of the app's own.
            public init(_ rawValue: String) { self.rawValue = rawValue }

            public static let medium: Identifier = Identifier("com.apple.UIKit.medium")
            public static let large: Identifier = Identifier("com.apple.UIKit.large")
        }

        /// What a height of the app's own may depend on.
        public struct Context {
            /// The greatest height.
            public let maximumDetentValue: CGFloat
        }

        public let identifier: Identifier
        let detent: PresentationDetent

        /// About half of the window.
        public static func medium() -> Detent { Detent(identifier: .medium, detent: .medium) }

        /// Nearly all of it.
        public static func large() -> Detent { Detent(identifier: .large, detent: .large) }

        /// A height of the app's own. `resolver` is asked once, now.
        @MainActor public static func custom(identifier: Identifier? = nil, resolver: (Context) -> CGFloat?) -> Detent {
            let screen: Screen = Screen.current.untracked
            let height: CGFloat? = resolver(
                Context(maximumDetentValue: screen.size.height - screen.safeAreaInsets.total.height))
            return Detent(
                identifier: identifier ?? Identifier(UUID().uuidString), detent: height.map { .height($0) } ?? .large)
        }
    }

    // The heights, the handle at the top, and the corners.
    public var detents: [Detent] = [.large()] { didSet { settingsDidChange() } }
    public var prefersGrabberVisible: Bool = false { didSet { settingsDidChange() } }
    public var preferredCornerRadius: CGFloat? { didSet { settingsDidChange() } }
    /// The height that it has; by default the first.
    public var selectedDetentIdentifier: Detent.Identifier? { didSet { settingsDidChange() } }
    /// The greatest height at which what is behind it can be used.
    public var largestUndimmedDetentIdentifier: Detent.Identifier? { didSet { settingsDidChange() } }
    /// Whether scrolling its content first makes it taller.
    public var prefersScrollingExpandsWhenScrolledToEdge: Bool = true { didSet { settingsDidChange() } }
    // These have no meaning: a sheet on a phone's side always fills the screen.
    public var prefersEdgeAttachedInCompactHeight: Bool = false
    public var widthFollowsPreferredContentSizeWhenEdgeAttached: Bool = false

    /// Makes changes. Those of its height are always animated.
    public func animateChanges(_ changes: () -> Void) { changes() }

    func apply(to content: some View) -> some View {
        func detent(_ identifier: Detent.Identifier?) -> PresentationDetent? {
            detents.first { $0.identifier == identifier }?.detent
        }
        let chosen: PresentationDetent = detent(selectedDetentIdentifier) ?? detents.first?.detent ?? .large
        let selection = Binding<PresentationDetent>(get: { chosen }) { [weak self] new in
            self?.selectedDetentIdentifier = self?.detents.first { $0.detent == new }?.identifier
        }
        return content.presentationDetents(Set(detents.map(\.detent)), selection: selection)
            .presentationDragIndicator(prefersGrabberVisible ? .visible : .hidden)
            .presentationCornerRadius(preferredCornerRadius)
            .presentationBackgroundInteraction(
                detent(largestUndimmedDetentIdentifier).map { .enabled(upThrough: $0) } ?? .automatic
            )
            .presentationContentInteraction(prefersScrollingExpandsWhenScrolledToEdge ? .automatic : .scrolls)
    }
}

/// The ways that a popover's arrow may point.
public struct UIPopoverArrowDirection: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let up: Self = Self(rawValue: 1)
    public static let down: Self = Self(rawValue: 2)
    public static let left: Self = Self(rawValue: 4)
    public static let right: Self = Self(rawValue: 8)
    public static let any: Self = Self(rawValue: 15)
}

/// Where a popover would point. It is shown as a sheet, as on a phone, so these have no effect.
public final class UIPopoverPresentationController: UIPresentationController {
    // The source, and the sides of it that would do.
    public weak var sourceView: UIView?
    public var sourceRect: CGRect = .null
    public var barButtonItem: UIBarButtonItem?
    public var permittedArrowDirections: UIPopoverArrowDirection = .any
}

extension UIViewController {
    struct ModalState {
        /// What it has presented.
        var session: ModalSession?
        weak var presentedBy: ModalSession?
        var sheet: UISheetPresentationController?
        var popover: UIPopoverPresentationController?
    }

    /// The settings of its presentation.
    public var presentationController: UIPresentationController? { modal.popover ?? sheetPresentationController }

    /// The settings of its sheet; `nil` for a style that covers the window.
    public var sheetPresentationController: UISheetPresentationController? {
        modal.sheet = modal.sheet ?? UISheetPresentationController(self)
        return modalPresentationStyle.coversWindow ? nil : modal.sheet
    }

    /// The settings of its popover; `nil` for any other style.
    public var popoverPresentationController: UIPopoverPresentationController? {
        if modalPresentationStyle == .popover { modal.popover = modal.popover ?? UIPopoverPresentationController(self) }
        return modal.popover
    }

    /// What it, or a controller that it is in, has presented.
    public var presentedViewController: UIViewController? { ancestry.lazy.compactMap(\.modal.session).first?.presented }
    /// What has presented it, or a controller that it is in.
    public var presentingViewController: UIViewController? {
        ancestry.lazy.compactMap(\.modal.presentedBy).first?.presenter
    }
    /// Whether it is on its way in.
    public var isBeingPresented: Bool { modal.presentedBy?.phase == .coming }
    /// Whether it is on its way out.
    public var isBeingDismissed: Bool { modal.presentedBy?.phase == .going }

    func endPresentation(animated: Bool, _ completion: (() -> Void)?) {
        let own: ModalSession? = ancestry.lazy.compactMap(\.modal.session).first { $0.phase != .going }
        if let session = own ?? ancestry.lazy.compactMap(\.modal.presentedBy).first {
            return session.end(animated: animated, completion: completion)
        }
        // It may be in one of SwiftUI's sheets.
        (viewIfLoaded?.top as? HostView)?.environment?.dismiss()
        if let completion { Commit.later(completion) }
    }

    private var pushedAncestor: UIViewController? {
        ancestry.first {
            ($0.parent as? UINavigationController).map { [controller = $0] in $0.viewControllers.first !== controller }
                == true
        }
    }

    /// Whether SwiftUI's `dismiss` has a screen or a presentation of UIKit's to leave.
    var canBeLeft: Bool { pushedAncestor != nil || presentingViewController != nil }

    func leave() {
        guard let stack = pushedAncestor?.navigationController else { return dismiss(animated: true) }
        stack.popViewController(animated: true)
    }
}
