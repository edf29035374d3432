import CoreGraphics
import SheenDisplay

/// Finds the pixels in which two display trees can differ. It descends only where nodes are not the same object.
struct TreeDiff {
    /// How the nodes at hand reach the target.
    private struct Place {
        var transform: ProjectionTransform
        /// In pixels: what the clips above let through.
        var limit: Box
        /// In pixels: how far the blurs and shadows above carry a change.
        var spread: CGFloat = 0
    }

    private(set) var damage: DamageRegion
    /// The new tree's materials.
    private(set) var backdrops: [Box] = []
    private let scroll: Scroll?

    /// With a scroll, the damage is what differs once its pixels have been copied.
    init(
        from old: DisplayItem?, to new: DisplayItem?, after scroll: Scroll? = nil, under transform: ProjectionTransform,
        within bounds: Box
    ) {
        damage = DamageRegion(within: bounds)
        self.scroll = scroll
        let root = Place(transform: transform, limit: bounds)
        compare(old, new, at: root)
        if let scroll {
            scroll.area.forEachPiece(around: scroll.destination) { damage.add(pixels: $0) }
            for case let tree? in [old, new] {
                scroll.addFixedParts(of: tree, under: root.transform, within: scroll.area, to: &damage)
            }
        }
        // A material reads all that lies behind it, and outside the damage that is already painted over.
        if let new, !damage.boxes.isEmpty { findBackdrops(in: new, under: root.transform) }
        damage.keepWhole(backdrops)
    }

    private mutating func add(_ ink: CGRect?, at place: Place) {
        guard let ink else { return }
        damage.add(ink: place.transform.bounds(of: Box(ink)).outset(by: place.spread).intersection(place.limit))
    }

    private mutating func compare(_ old: DisplayItem?, _ new: DisplayItem?, at place: Place) {
        if let old, let new, old.offset == new.offset {
            var inner = place
            inner.transform = place.transform.entering(new.offset)
            if old.node === new.node || compareParts(old.node, new.node, at: inner) { return }
        }
        add(old?.inkBounds, at: place)
        add(new?.inkBounds, at: place)
    }

    /// Adds the parts that differ, or returns `false` when the nodes differ as wholes.
    private mutating func compareParts(_ old: DisplayNode, _ new: DisplayNode, at place: Place) -> Bool {
        switch (old.content, new.content) {
        case (.group(let before), .group(let after)):
            compare(before, after, at: place)
            return true
        case (.effect(let effect, var before), .effect(let other, let after)):
            if scroll?.isClip(new, under: place.transform) == true { before.offset = after.offset }
            guard let inner = placeWithin(effect, other, before, after, at: place) else { return false }
            compare(before, after, at: inner)
            return true
        case (.shape(let geometry, let drawing, let paint), .shape(let geometry2, let drawing2, let paint2)):
            return paint == paint2 && drawing == drawing2 && geometry == geometry2
        case (.text(let layout, let paints), .text(let layout2, let paints2)):
            return layout === layout2 && paints == paints2
        case (.image(let image), .image(let image2)):
            return image == image2
        case (.shaderPass(let pass, let size), .shaderPass(let pass2, let size2)):
            return pass == pass2 && size == size2
        default:
            return false
        }
    }

    /// Any pairing that keeps the order is right; a good one finds less damage.
    private mutating func compare(_ old: [DisplayItem], _ new: [DisplayItem], at place: Place) {
        // A lazy list loses rows at one end as it gains them at the other.
        let lost: Int = new.first.flatMap { first in old.firstIndex { Self.match($0.node, first.node) } } ?? 0
        let gained: Int =
            lost > 0 ? 0 : old.first.flatMap { first in new.firstIndex { Self.match($0.node, first.node) } } ?? 0
        for item in old[..<lost] { add(item.inkBounds, at: place) }
        for item in new[..<gained] { add(item.inkBounds, at: place) }
        compareFromBothEnds(lost > 0 ? Array(old[lost...]) : old, gained > 0 ? Array(new[gained...]) : new, at: place)
    }

    static func match(_ a: DisplayNode, _ b: DisplayNode) -> Bool { a === b || a.id != 0 && a.id == b.id }

    private mutating func compareFromBothEnds(_ old: [DisplayItem], _ new: [DisplayItem], at place: Place) {
        let surplus: Int = new.count - old.count
        var tail: Int = 0
        while surplus != 0, tail < min(old.count, new.count),
            Self.match(old[old.count - 1 - tail].node, new[new.count - 1 - tail].node)
        {
            tail += 1
        }
        for index in 0..<max(old.count, new.count) - tail where !damage.isFull {
            compare(
                index < old.count - tail ? old[index] : nil, index < new.count - tail ? new[index] : nil, at: place)
        }
        for index in old.count - tail..<old.count { compare(old[index], new[index + surplus], at: place) }
    }

    /// Where changes inside two effects show, or `nil` when the effects differ or a change can show anywhere.
    private mutating func placeWithin(
        _ old: DisplayEffect, _ new: DisplayEffect, _ before: DisplayItem, _ after: DisplayItem, at place: Place
    ) -> Place? {
        var inner = place
        let keepsBounds: Bool = before.inkBounds == after.inkBounds
        func spreading(by distance: CGFloat) -> Place? {
            inner.spread += distance * place.transform.magnification(in: .empty)
            return keepsBounds && place.transform.isUpright && inner.spread >= 0 ? inner : nil
        }
        switch (old, new) {
        case (.opacity(let a), .opacity(let b)) where a == b:
            return before.node.traits == after.node.traits ? place : nil
        case (.blend(let a), .blend(let b)) where a == b:
            return before.node.traits == after.node.traits ? place : nil
        case (.isolate, .isolate):
            return before.node.traits == after.node.traits ? place : nil
        case (.transform(let a), .transform(let b)) where a == b:
            inner.transform = a.concatenating(place.transform)
            return inner
        case (.clip(let a, let rule), .clip(let b, let rule2)) where a == b && rule == rule2:
            inner.limit = place.limit.intersection(place.transform.bounds(of: Box(a.bounds)).outset(by: place.spread))
            return inner
        case (.mask(let a, let isInverted), .mask(let b, let isInverted2)) where isInverted == isInverted2:
            compare(a, b, at: place)
            return place
        case (.colorMatrix(let a), .colorMatrix(let b)) where a == b:
            return keepsBounds ? place : nil
        case (.alphaThreshold(let low, let high, let color), .alphaThreshold(let low2, let high2, let color2)):
            return low == low2 && high == high2 && color == color2 ? place : nil
        case (.blur(let radius, let isOpaque), .blur(let radius2, let isOpaque2)):
            return radius == radius2 && isOpaque == isOpaque2 ? spreading(by: Blur.reach(of: radius)) : nil
        case (.shadow(let a), .shadow(let b)) where a == b:
            let silhouette = Silhouette(after)
            guard silhouette == Silhouette(before) else { return nil }
            if silhouette != nil, a.placement != .inside { return place }
            return spreading(by: Blur.reach(of: a.radius) + max(abs(a.offset.width), abs(a.offset.height)))
        case (.shader(let a), .shader(let b)) where a == b:
            if before.node === after.node, before.offset == after.offset { return place }
            return a.use == .colorEffect ? spreading(by: 0) : nil
        default:
            return nil
        }
    }

    private mutating func findBackdrops(in item: DisplayItem, under outer: ProjectionTransform) {
        guard item.node.traits.contains(.hasBackdrop) else { return }
        let transform = outer.entering(item.offset)
        switch item.node.content {
        case .group(let items):
            for child in items { findBackdrops(in: child, under: transform) }
        case .effect(.transform(let inner), let child):
            findBackdrops(in: child, under: inner.concatenating(transform))
        case .effect(.opacity, let child), .effect(.clip, let child), .effect(.isolate, let child):
            findBackdrops(in: child, under: transform)
        default:
            backdrops.append(transform.bounds(of: Box(item.node.inkBounds)))
        }
    }
}
