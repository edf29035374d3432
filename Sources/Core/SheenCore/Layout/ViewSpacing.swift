import CoreGraphics

/// The room that a view likes to have beside each of its edges.
public struct ViewSpacing: Sendable {
    /// In order of the room that each asks for.
    package enum Need: Comparable, Sendable {
        /// No room, whatever the neighbour asks for.
        case none
        /// The top or bottom of text, which has its own leading and so sits directly on other text.
        case text
        case standard
    }

    package static let standardDistance: CGFloat = 8

    private var top: Need
    private var leading: Need
    private var bottom: Need
    private var trailing: Need

    /// The spacing of most views.
    public init() {
        self.init(horizontal: .standard, vertical: .standard)
    }

    package init(horizontal: Need, vertical: Need) {
        (top, leading, bottom, trailing) = (vertical, horizontal, vertical, horizontal)
    }

    /// No spacing at any edge.
    public static let zero: ViewSpacing = ViewSpacing(horizontal: .none, vertical: .none)

    /// Takes on what `other` needs at `edges`.
    public mutating func formUnion(_ other: ViewSpacing, edges: Edge.Set = .all) {
        if edges.contains(.top) { top = max(top, other.top) }
        if edges.contains(.leading) { leading = max(leading, other.leading) }
        if edges.contains(.bottom) { bottom = max(bottom, other.bottom) }
        if edges.contains(.trailing) { trailing = max(trailing, other.trailing) }
    }

    /// This spacing together with what `other` needs at `edges`.
    public func union(_ other: ViewSpacing, edges: Edge.Set = .all) -> ViewSpacing {
        var result = self
        result.formUnion(other, edges: edges)
        return result
    }

    /// The gap between a view with this spacing and the one after it.
    public func distance(to next: ViewSpacing, along axis: Axis) -> CGFloat {
        let (before, after) = axis == .horizontal ? (trailing, next.leading) : (bottom, next.top)
        return min(before, after) == .none || max(before, after) == .text ? 0 : Self.standardDistance
    }
}
