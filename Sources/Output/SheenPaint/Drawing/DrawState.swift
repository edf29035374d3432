import CoreGraphics
import SheenDisplay

/// The effects above a node that its quads can carry out themselves, with no offscreen pass.
struct DrawState {
    /// From the node's space to the canvas's pixels.
    var transform: ProjectionTransform = ProjectionTransform()
    /// Whole pixels. Nothing outside is touched.
    var scissor: Box
    /// In pixels.
    var clip: RoundedBox?
    var opacity: Float = 1
    var blending: Blending = .sourceOver

    /// The pixels within the scissor that drawing inside `ink` can touch.
    func pixels(touchedBy ink: CGRect) -> Box {
        transform.bounds(of: Box(ink)).outset(by: 1).roundedOut.intersection(scissor)
    }

    func with(transform: ProjectionTransform) -> DrawState {
        var result = self
        result.transform = transform
        return result
    }

    func with(blending: Blending) -> DrawState {
        var result = self
        result.blending = blending
        return result
    }
}
