import SheenViews

/// The sizes and position of a scroll view.
public struct ScrollGeometry: Equatable, Sendable {
    /// The point of the content at the view's top leading corner. At the start it is minus the insets.
    public var contentOffset: CGPoint
    public var contentSize: CGSize
    public var contentInsets: EdgeInsets
    /// The size of the view inside its insets.
    public var containerSize: CGSize

    /// Takes all lengths in points, and checks none.
    public init(contentOffset: CGPoint, contentSize: CGSize, contentInsets: EdgeInsets, containerSize: CGSize) {
        self.contentOffset = contentOffset
        self.contentSize = contentSize
        self.contentInsets = contentInsets
        self.containerSize = containerSize
    }

    /// The part of the content that the view shows, under its insets too.
    public var visibleRect: CGRect {
        let insets = contentInsets.total
        let size = CGSize(width: containerSize.width + insets.width, height: containerSize.height + insets.height)
        return CGRect(origin: contentOffset, size: size)
    }

    /// The view's frame in the content's space.
    public var bounds: CGRect { visibleRect }
}

/// What is moving a scroll view.
public enum ScrollPhase: Hashable, Sendable {
    case idle
    /// The user has hold of the content, and has not moved it yet.
    case tracking
    case interacting, decelerating, animating

    /// True in every phase but `idle`, so also while a finger holds the content still.
    public var isScrolling: Bool { self != .idle }
}

/// A scroll view's state as its phase changes.
public struct ScrollPhaseChangeContext {
    public let geometry: ScrollGeometry
    /// In points per second, while it moves freely.
    public let velocity: CGVector?
}
