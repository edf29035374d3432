import CoreGraphics

/// The room that a view likes to have beside each of its edges.
public struct ViewSpacing: Sendable {
    /// What lies along one edge. A container can have several things there.
    private struct Contents: Sendable {
        /// What text there keeps from a view that is not text. Every box holds two, so none is NaN, and not `nil`.
        var textClearance: CGFloat = .nan
        /// What that text keeps from other text; NaN for a symbol.
        var leading: CGFloat = .nan
        /// Whether there is anything that is not text.
        var hasBox: Bool = false
        /// Whether it asks for no gap at all, as the ends of a spacer do.
        var isTight: Bool = false

        static let box: Contents = Contents(hasBox: true)
        static let tight: Contents = Contents(isTight: true)

        mutating func formUnion(_ other: Contents) {
            hasBox = hasBox || other.hasBox
            isTight = isTight && other.isTight
            textClearance = .maximum(textClearance, other.textClearance)
            leading = .maximum(leading, other.leading)
        }

        /// Text has the say wherever there is any.
        func distance(to next: Contents) -> CGFloat {
            guard !isTight, !next.isTight else { return 0 }
            var gap: CGFloat = .maximum(next.hasBox ? textClearance : .nan, hasBox ? next.textClearance : .nan)
            if !textClearance.isNaN, !next.textClearance.isNaN {
                gap = .maximum(gap, leading.isNaN || next.leading.isNaN ? 0 : next.leading)
            }
            return gap.isFinite ? gap : ViewSpacing.standardDistance
        }
    }

    package static let standardDistance: CGFloat = 8

    private var top: Contents = .box
    private var bottom: Contents = .box
    // Text is like any other view at its sides.
    private var isOccupiedAtLeading: Bool = true
    private var isOccupiedAtTrailing: Bool = true

    /// The spacing of most views.
    public init() {}

    /// The spacing of text, which keeps `above` and `below` from other views, and `leading` from other text.
    package init(above: CGFloat, below: CGFloat, leading: CGFloat?) {
        top = Contents(textClearance: above, leading: leading ?? .nan)
        bottom = Contents(textClearance: below, leading: leading ?? .nan)
    }

    /// The spacing of a view that shows nothing, and asks for no gap along `axes`.
    package init(tightAlong axes: Axis.Set) {
        top = axes.contains(.vertical) ? .tight : Contents()
        bottom = top
        isOccupiedAtLeading = !axes.contains(.horizontal)
        isOccupiedAtTrailing = isOccupiedAtLeading
    }

    /// No spacing at any edge.
    public static let zero: ViewSpacing = ViewSpacing(tightAlong: [.horizontal, .vertical])

    /// Takes on what `other` needs at `edges`.
    public mutating func formUnion(_ other: ViewSpacing, edges: Edge.Set = .all) {
        if edges.contains(.top) { top.formUnion(other.top) }
        if edges.contains(.bottom) { bottom.formUnion(other.bottom) }
        if edges.contains(.leading), other.isOccupiedAtLeading { isOccupiedAtLeading = true }
        if edges.contains(.trailing), other.isOccupiedAtTrailing { isOccupiedAtTrailing = true }
    }

    /// This spacing together with what `other` needs at `edges`.
    public func union(_ other: ViewSpacing, edges: Edge.Set = .all) -> ViewSpacing {
        var result = self
        result.formUnion(other, edges: edges)
        return result
    }

    /// The spacing of a view whose content no longer reaches `edges`.
    package func resetting(_ edges: Edge.Set) -> ViewSpacing {
        var result = self
        if edges.contains(.top) { result.top = .box }
        if edges.contains(.bottom) { result.bottom = .box }
        return result
    }

    /// The gap between a view with this spacing and the one after it.
    public func distance(to next: ViewSpacing, along axis: Axis) -> CGFloat {
        guard axis == .horizontal else { return bottom.distance(to: next.top) }
        return isOccupiedAtTrailing && next.isOccupiedAtLeading ? Self.standardDistance : 0
    }
}
