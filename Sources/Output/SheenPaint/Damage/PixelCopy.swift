import CoreGraphics

/// Pixels of the last frame that are right for the next, in another place.
struct PixelCopy {
    let destination: Box
    /// In whole pixels.
    let shift: CGPoint

    var source: Box { destination.offset(x: -shift.x, y: -shift.y) }

    /// `shift` if it is whole pixels, but for rounding error.
    static func wholeShift(_ shift: CGPoint) -> CGPoint? {
        let whole = CGPoint(x: shift.x.rounded(), y: shift.y.rounded())
        return abs(shift.x - whole.x) + abs(shift.y - whole.y) < 1e-6 ? whole : nil
    }
}
