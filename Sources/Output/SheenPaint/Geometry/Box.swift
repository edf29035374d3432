import CoreGraphics

/// A rectangle by its edges: cheaper than `CGRect`, and empty when any edge is not a number.
struct Box: Hashable {
    var minX: CGFloat
    var minY: CGFloat
    var maxX: CGFloat
    var maxY: CGFloat

    static let empty: Box = Box(minX: 0, minY: 0, maxX: 0, maxY: 0)

    var width: CGFloat { maxX - minX }
    var height: CGFloat { maxY - minY }
    var isEmpty: Bool { !(minX < maxX && minY < maxY) }
    var area: CGFloat { isEmpty ? 0 : width * height }
    var rect: CGRect { CGRect(x: minX, y: minY, width: width, height: height) }

    /// For shaders. A far edge is brought within the range where arithmetic on it stays finite.
    var vector: SIMD4<Float> {
        func near(_ value: CGFloat) -> Float { Float(min(max(value, -1e12), 1e12)) }
        return SIMD4(near(minX), near(minY), near(maxX), near(maxY))
    }

    /// The pixels that the box touches. Rounding error does not make it touch another.
    var roundedOut: Box {
        let tight = outset(by: -1e-4)
        return Box(
            minX: tight.minX.rounded(.down), minY: tight.minY.rounded(.down),
            maxX: tight.maxX.rounded(.up), maxY: tight.maxY.rounded(.up))
    }

    /// The pixels that the box covers.
    var roundedIn: Box { outset(by: -0.9998).roundedOut }

    /// The pixels whose centres the box holds.
    var rounded: Box { outset(by: -0.4998).roundedOut }

    func intersection(_ other: Box) -> Box {
        Box(
            minX: max(minX, other.minX), minY: max(minY, other.minY),
            maxX: min(maxX, other.maxX), maxY: min(maxY, other.maxY))
    }

    func union(_ other: Box) -> Box {
        guard !isEmpty, !other.isEmpty else { return isEmpty ? other : self }
        return Box(
            minX: min(minX, other.minX), minY: min(minY, other.minY),
            maxX: max(maxX, other.maxX), maxY: max(maxY, other.maxY))
    }

    func intersects(_ other: Box) -> Bool {
        minX < other.maxX && other.minX < maxX && minY < other.maxY && other.minY < maxY
    }

    func contains(_ other: Box) -> Bool {
        minX <= other.minX && minY <= other.minY && maxX >= other.maxX && maxY >= other.maxY
    }

    func outset(x: CGFloat, y: CGFloat) -> Box { Box(minX: minX - x, minY: minY - y, maxX: maxX + x, maxY: maxY + y) }

    func outset(by distance: CGFloat) -> Box { outset(x: distance, y: distance) }

    func offset(x: CGFloat, y: CGFloat) -> Box { Box(minX: minX + x, minY: minY + y, maxX: maxX + x, maxY: maxY + y) }

    /// The middle part, with no side longer than `side`.
    func limited(toSide side: CGFloat) -> Box {
        outset(x: min(((side - width) / 2).rounded(.down), 0), y: min(((side - height) / 2).rounded(.down), 0))
    }

    /// The largest box within this one that does not meet `hole`.
    func largestPiece(outside hole: Box) -> Box {
        guard intersects(hole) else { return self }
        let pieces: [Box] = [
            Box(minX: minX, minY: minY, maxX: maxX, maxY: hole.minY),
            Box(minX: minX, minY: hole.maxY, maxX: maxX, maxY: maxY),
            Box(minX: minX, minY: minY, maxX: hole.minX, maxY: maxY),
            Box(minX: hole.maxX, minY: minY, maxX: maxX, maxY: maxY),
        ]
        return pieces.max { $0.area < $1.area } ?? .empty
    }

    /// Visits what is left when `hole`, which lies within the box, is taken out.
    func forEachPiece(around hole: Box, _ visit: (Box) -> Void) {
        if minY < hole.minY { visit(Box(minX: minX, minY: minY, maxX: maxX, maxY: hole.minY)) }
        if minX < hole.minX { visit(Box(minX: minX, minY: hole.minY, maxX: hole.minX, maxY: hole.maxY)) }
        if hole.maxX < maxX { visit(Box(minX: hole.maxX, minY: hole.minY, maxX: maxX, maxY: hole.maxY)) }
        if hole.maxY < maxY { visit(Box(minX: minX, minY: hole.maxY, maxX: maxX, maxY: maxY)) }
    }
}

extension Box {
    /// The null rectangle gives a box that meets no other.
    init(_ rect: CGRect) {
        let (x, y) = (rect.origin.x + rect.size.width, rect.origin.y + rect.size.height)
        self.init(
            minX: min(rect.origin.x, x), minY: min(rect.origin.y, y),
            maxX: max(rect.origin.x, x), maxY: max(rect.origin.y, y))
    }

    init(width: CGFloat, height: CGFloat) {
        self.init(minX: 0, minY: 0, maxX: width, maxY: height)
    }
}
