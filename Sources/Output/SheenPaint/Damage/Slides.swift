import CoreGraphics
import SheenDisplay

/// The large opaque pictures that have only moved, as screens and sheets do, and the damage that copying them leaves.
struct Slides {
    /// A smaller share of the target does not repay the boxes that the damage is cut into.
    private static let leastShare: CGFloat = 1 / 16

    /// In an order in which none overwrites the source of a later one.
    private(set) var copies: [PixelCopy] = []
    private(set) var rest: [Box]

    /// `nil` if nothing can be copied. `diff` is that of the two trees.
    init?(from old: DisplayItem, to new: DisplayItem, under toPixels: ProjectionTransform, diff: TreeDiff) {
        let bounds: Box = diff.damage.bounds
        let leastArea: CGFloat = bounds.area * Self.leastShare
        let before = Exposure(of: old, under: toPixels, within: bounds, leastArea: leastArea)
        let after = Exposure(of: new, under: toPixels, within: bounds, leastArea: leastArea)
        let backdrops: [Box] = diff.backdrops.map { $0.outset(by: 1).roundedOut }
        let found: [PixelCopy] = after.pictures.flatMap { now in
            before.pictures.compactMap { now.copy(from: $0, avoiding: backdrops) }
        }
        .filter { $0.destination.area >= leastArea }
        rest = diff.damage.boxes
        for copy in found.sorted(by: { $0.destination.area > $1.destination.area }) { add(copy) }
        let cutsBackdrop: Bool = diff.backdrops.contains { backdrop in rest.count(where: backdrop.intersects) > 1 }
        if copies.isEmpty || cutsBackdrop { return nil }
    }

    private mutating func add(_ copy: PixelCopy) {
        let place: Box = copy.destination
        guard !copies.contains(where: { $0.destination.intersects(place) }) else { return }
        if !copies.contains(where: { $0.source.intersects(place) }) {
            copies.insert(copy, at: 0)
        } else if !copies.contains(where: { $0.destination.intersects(copy.source) }) {
            copies.append(copy)
        } else {
            return
        }
        for box in exchange(&rest, with: []) {
            if box.intersects(place) {
                box.forEachPiece(around: place.intersection(box)) { rest.append($0) }
            } else {
                rest.append(box)
            }
        }
    }
}

/// The large opaque nodes of a tree, each with pixels in which it alone shows.
private struct Exposure {
    struct Picture {
        let node: DisplayNode
        let transform: ProjectionTransform
        let pixels: Box

        /// The most that can be kept of `old`, if that is this picture in another place.
        func copy(from old: Picture, avoiding holes: [Box]) -> PixelCopy? {
            let move = CGPoint(x: transform.m31 - old.transform.m31, y: transform.m32 - old.transform.m32)
            guard TreeDiff.match(old.node, node), move != .zero,
                let shift = PixelCopy.wholeShift(move)
            else { return nil }
            let kept: Box = old.pixels.offset(x: shift.x, y: shift.y).intersection(pixels)
            let inner = TreeDiff(from: DisplayItem(old.node), to: DisplayItem(node), under: transform, within: kept)
            let clear: Box = (holes + inner.damage.boxes).reduce(kept) { $0.largestPiece(outside: $1) }
            return PixelCopy(destination: clear, shift: shift)
        }
    }

    private(set) var pictures: [Picture] = []
    private let leastArea: CGFloat
    /// A box that nothing visited so far, and so nothing nearer, touches.
    private var uncovered: Box

    init(of root: DisplayItem, under toPixels: ProjectionTransform, within bounds: Box, leastArea: CGFloat) {
        self.leastArea = leastArea
        uncovered = bounds
        visit(root, under: toPixels, within: bounds)
    }

    /// Goes from front to back.
    private mutating func visit(_ item: DisplayItem, under outer: ProjectionTransform, within limit: Box) {
        let transform: ProjectionTransform = outer.entering(item.offset)
        let reach: Box = transform.bounds(of: Box(item.node.inkBounds)).outset(by: Canvas.inkMargin).roundedOut
        let ink: Box = reach.intersection(limit).intersection(uncovered)
        guard !ink.isEmpty else { return }
        if ink.area >= leastArea, let opaque = item.opaqueBox {
            let pixels: Box = outer.bounds(of: opaque).roundedIn.intersection(ink)
            pictures.append(Picture(node: item.node, transform: transform, pixels: pixels))
        }
        let beside: Box = uncovered.largestPiece(outside: ink)
        switch item.node.content {
        case .group(let items):
            for child in items.reversed() {
                guard uncovered.area >= leastArea else {
                    uncovered = .empty
                    break
                }
                visit(child, under: transform, within: limit)
            }
        case .effect(.clip(let geometry, _), let child):
            guard let pixels = geometry.sharpPixels(under: transform) else { fallthrough }
            visit(child, under: transform, within: pixels.intersection(limit))
        default:
            uncovered = .empty
        }
        // Going round the parts one by one can leave more room, or less.
        if beside.area > uncovered.area { uncovered = beside }
    }
}
