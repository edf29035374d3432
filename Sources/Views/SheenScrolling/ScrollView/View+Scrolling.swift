import SheenViews

/// Whether scroll indicators show.
public struct ScrollIndicatorVisibility: Equatable, Sendable {
    private let value: Int

    public static let automatic: ScrollIndicatorVisibility = ScrollIndicatorVisibility(value: 0)
    public static let visible: ScrollIndicatorVisibility = ScrollIndicatorVisibility(value: 1)
    public static let hidden: ScrollIndicatorVisibility = ScrollIndicatorVisibility(value: 2)
    public static let never: ScrollIndicatorVisibility = ScrollIndicatorVisibility(value: 3)

    var allowsShowing: Bool { self == .automatic || self == .visible }
}

/// Whether content that fits its scroll view can still be pulled.
public struct ScrollBounceBehavior: Equatable, Sendable {
    private let value: Int

    public static let automatic: ScrollBounceBehavior = ScrollBounceBehavior(value: 0)
    public static let always: ScrollBounceBehavior = ScrollBounceBehavior(value: 1)
    public static let basedOnSize: ScrollBounceBehavior = ScrollBounceBehavior(value: 2)
}

/// When scrolling puts an on-screen keyboard away.
public struct ScrollDismissesKeyboardMode: Hashable, Sendable {
    private let name: String

    /// At once, if the keys are on the screen.
    public static let automatic: Self = Self(name: "automatic")
    public static let immediately: Self = Self(name: "immediately")
    /// When the finger reaches the keys.
    public static let interactively: Self = Self(name: "interactively")
    public static let never: Self = Self(name: "never")
}

/// What a scroll view's margins apply to.
public struct ContentMarginPlacement: Equatable, Sendable {
    private let value: Int

    /// Both the content and the indicators.
    public static let automatic: ContentMarginPlacement = ContentMarginPlacement(value: 0)
    public static let scrollContent: ContentMarginPlacement = ContentMarginPlacement(value: 1)
    public static let scrollIndicators: ContentMarginPlacement = ContentMarginPlacement(value: 2)
}

/// One of the jobs of a default scroll anchor.
public struct ScrollAnchorRole: Hashable, Sendable {
    private let value: Int

    /// Where the view starts.
    public static let initialOffset: ScrollAnchorRole = ScrollAnchorRole(value: 0)
    /// Where a view that rests there stays when sizes change.
    public static let sizeChanges: ScrollAnchorRole = ScrollAnchorRole(value: 1)
    /// Where content that is too small to scroll lies.
    public static let alignment: ScrollAnchorRole = ScrollAnchorRole(value: 2)
}

extension View {
    func scrollOptions(_ change: @escaping (inout ScrollOptions) -> Void) -> some View {
        modifyingEnvironment { change(&$0.scrollOptions) }
    }

    /// Stops the user scrolling. A view inside cannot undo it.
    public func scrollDisabled(_ disabled: Bool) -> some View {
        scrollOptions { if disabled { $0.isEnabled = false } }
    }

    /// Lets a scroll view's content draw outside its frame.
    public func scrollClipDisabled(_ disabled: Bool = true) -> some View {
        scrollOptions { $0.clips = !disabled }
    }

    /// Sets whether dragging a scroll view ends the editing of text.
    public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> some View {
        scrollOptions { $0.keyboardDismissal = mode }
    }

    /// Shows or hides scroll indicators.
    public func scrollIndicators(
        _ visibility: ScrollIndicatorVisibility, axes: Axis.Set = [.vertical, .horizontal]
    ) -> some View {
        scrollOptions { $0.indicators.set(visibility, for: axes) }
    }

    /// Sets whether content that fits can still be pulled.
    public func scrollBounceBehavior(_ behavior: ScrollBounceBehavior, axes: Axis.Set = [.vertical]) -> some View {
        scrollOptions { $0.bounce.set(behavior, for: axes) }
    }

    /// Shows or hides the background of lists and forms.
    public func scrollContentBackground(_ visibility: Visibility) -> some View {
        scrollOptions { $0.hidesBackground = visibility == .hidden }
    }

    /// Sets where a scroll view starts, where it stays as its content grows, and where small content lies.
    public func defaultScrollAnchor(_ anchor: UnitPoint?) -> some View {
        scrollOptions { ($0.initialAnchor, $0.resizeAnchor, $0.alignmentAnchor) = (anchor, anchor, anchor) }
    }

    /// Sets a scroll view's anchor for one of its roles.
    public func defaultScrollAnchor(_ anchor: UnitPoint?, for role: ScrollAnchorRole) -> some View {
        scrollOptions {
            switch role {
            case .initialOffset: $0.initialAnchor = anchor
            case .sizeChanges: $0.resizeAnchor = anchor
            default: $0.alignmentAnchor = anchor
            }
        }
    }

    /// Insets a scroll view's content or indicators at some edges.
    public func contentMargins(
        _ edges: Edge.Set = .all, _ insets: EdgeInsets, for placement: ContentMarginPlacement = .automatic
    ) -> some View {
        margins(insets, at: edges, for: placement)
    }

    /// Insets a scroll view's content or indicators at some edges; `nil` restores the default.
    public func contentMargins(
        _ edges: Edge.Set = .all, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic
    ) -> some View {
        margins(length.map { EdgeInsets($0) }, at: edges, for: placement)
    }

    /// Insets a scroll view's content or indicators at every edge.
    public func contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic) -> some View {
        margins(EdgeInsets(length), at: .all, for: placement)
    }

    private func margins(_ insets: EdgeInsets?, at edges: Edge.Set, for placement: ContentMarginPlacement) -> some View
    {
        scrollOptions {
            if placement != .scrollIndicators { $0.contentMargins.set(insets, at: edges) }
            if placement != .scrollContent { $0.indicatorMargins.set(insets, at: edges) }
        }
    }
}
