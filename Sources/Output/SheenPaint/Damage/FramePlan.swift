import CoreGraphics
import SheenDisplay

/// How to turn the last frame into the next: copy some pixels, and then repaint others.
struct FramePlan {
    private(set) var copies: [PixelCopy] = []
    private(set) var repainted: [Box]
    /// All that either touches. The boxes do not overlap.
    private(set) var changed: [Box]

    init(repainting boxes: [Box]) {
        repainted = boxes
        changed = boxes
    }

    /// With `mayCopy`, for a CPU, which copies pixels faster than it draws them.
    init(from old: DisplayItem?, to new: DisplayItem?, scale: CGFloat, within bounds: Box, mayCopy: Bool) {
        let toPixels = ProjectionTransform(scaleX: scale, scaleY: scale)
        if mayCopy, let old, let new, let scroll = Scroll.find(from: old, to: new, under: toPixels, within: bounds) {
            var damage: DamageRegion = TreeDiff(from: old, to: new, after: scroll, under: toPixels, within: bounds)
                .damage
            if damage.area < scroll.area.area / 2 {
                self.init(repainting: damage.boxes)
                damage.add(pixels: scroll.area)
                copies = [scroll.copy]
                changed = damage.boxes
                return
            }
        }
        let diff = TreeDiff(from: old, to: new, under: toPixels, within: bounds)
        self.init(repainting: diff.damage.boxes)
        guard mayCopy, let old, let new, diff.damage.area > bounds.area / 4,
            let slides = Slides(from: old, to: new, under: toPixels, diff: diff)
        else { return }
        copies = slides.copies
        repainted = slides.rest
    }
}
