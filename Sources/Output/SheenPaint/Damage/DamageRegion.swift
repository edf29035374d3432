import CoreGraphics

/// The pixels to repaint, as a few boxes that do not overlap.
struct DamageRegion {
    /// Each box costs a walk of the tree and draw calls of its own.
    private static let boxLimit: Int = 6

    let bounds: Box
    private(set) var boxes: [Box] = []

    init(within bounds: Box) {
        self.bounds = bounds
    }

    var area: CGFloat { boxes.reduce(0) { $0 + $1.area } }

    var isFull: Bool { boxes.count == 1 && boxes[0] == bounds }

    /// Adds what drawing within `ink` can touch, with antialiasing and filtering.
    mutating func add(ink: Box) {
        add(pixels: ink.outset(by: Canvas.inkMargin))
    }

    mutating func add(pixels: Box) {
        if !pixels.isEmpty { insert(pixels.roundedOut.intersection(bounds)) }
    }

    /// Grows until each of `inks` is repainted either whole or not at all.
    mutating func keepWhole(_ inks: [Box]) {
        var before: [Box]
        repeat {
            before = boxes
            for ink in inks where boxes.contains(where: ink.outset(by: 1).intersects) { add(ink: ink) }
        } while boxes != before
    }

    private mutating func insert(_ box: Box) {
        guard !box.isEmpty, !boxes.contains(where: { $0.contains(box) }) else { return }
        func waste(_ index: Int) -> CGFloat { boxes[index].union(box).area - boxes[index].area }
        var partner: Int? = boxes.firstIndex(where: box.intersects)
        if partner == nil, boxes.count == Self.boxLimit { partner = boxes.indices.min { waste($0) < waste($1) } }
        if let partner {
            insert(boxes.remove(at: partner).union(box))
        } else if box.area > 0.8 * bounds.area {
            boxes = [bounds]
        } else {
            boxes.append(box)
        }
    }
}
