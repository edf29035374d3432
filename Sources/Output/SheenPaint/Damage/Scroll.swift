import CoreGraphics
import SheenDisplay

/// A rectangular clip whose content has moved by whole pixels, so that most of its picture can be copied.
struct Scroll {
    /// The pixels that the clip lets through.
    let area: Box
    /// In pixels.
    let shift: CGPoint
    private let clips: (old: DisplayNode, new: DisplayNode)
    private let transform: ProjectionTransform

    /// The pixels that still show in `area` after the move, where they are then.
    var destination: Box { area.offset(x: shift.x, y: shift.y).intersection(area) }
    var copy: PixelCopy { PixelCopy(destination: destination, shift: shift) }

    func isClip(_ node: DisplayNode, under transform: ProjectionTransform) -> Bool {
        (node === clips.old || node === clips.new) && transform == self.transform
    }

    /// The first scroll between two trees that nothing but groups, upright transforms and rectangular clips enclose.
    static func find(from old: DisplayItem, to new: DisplayItem, under outer: ProjectionTransform, within limit: Box)
        -> Scroll?
    {
        guard old.node !== new.node, old.offset == new.offset else { return nil }
        let transform = outer.entering(new.offset)
        switch (old.node.content, new.node.content) {
        case (.group(let before), .group(let after)):
            for (old, new) in zip(before, after) {
                if let scroll = find(from: old, to: new, under: transform, within: limit) { return scroll }
            }
            return nil
        case (.effect(.transform(let a), let before), .effect(.transform(let b), let after)) where a == b:
            return find(from: before, to: after, under: a.concatenating(transform), within: limit)
        case (.effect(.clip(let a, _), let before), .effect(.clip(let b, _), let after)) where a == b:
            guard let area = a.sharpPixels(under: transform)?.intersection(limit) else { return nil }
            guard before.offset != after.offset else {
                return find(from: before, to: after, under: transform, within: area)
            }
            let move = CGPoint(
                x: (after.offset.x - before.offset.x) * transform.m11,
                y: (after.offset.y - before.offset.y) * transform.m22)
            // A material's blur depends on where the clip cuts it.
            guard let shift = PixelCopy.wholeShift(move), !after.node.traits.contains(.hasBackdrop) else { return nil }
            let scroll = Scroll(area: area, shift: shift, clips: (old.node, new.node), transform: transform)
            return scroll.destination.area >= Canvas.splitArea ? scroll : nil
        default:
            return nil
        }
    }

    /// Adds the pixels that the copy gets wrong, because something in `item` that did not scroll shows in them.
    func addFixedParts(
        of item: DisplayItem, under outer: ProjectionTransform, within limit: Box, to damage: inout DamageRegion
    ) {
        let transform = outer.entering(item.offset)
        let ink = transform.bounds(of: Box(item.node.inkBounds)).outset(by: Canvas.inkMargin).intersection(limit)
        guard !ink.isEmpty, !damage.isFull, !isClip(item.node, under: transform) else { return }
        func addInk() {
            damage.add(pixels: ink)
            damage.add(pixels: ink.offset(x: shift.x, y: shift.y).intersection(area))
        }
        switch item.node.content {
        case .group(let items):
            for child in items { addFixedParts(of: child, under: transform, within: limit, to: &damage) }
        case .effect(.transform(let inner), let child) where inner.isAffine:
            addFixedParts(of: child, under: inner.concatenating(transform), within: limit, to: &damage)
        case .effect(.clip(let geometry, _), let child):
            guard let pixels = geometry.sharpPixels(under: transform) else { return addInk() }
            addFixedParts(of: child, under: transform, within: pixels.intersection(limit), to: &damage)
        case .shape(let geometry, .fill, .color)
        where limit == area && RoundedBox(geometry)?.applying(transform)?.contains(area) == true:
            // One colour over the whole area looks the same wherever it is moved.
            break
        default:
            addInk()
        }
    }
}
