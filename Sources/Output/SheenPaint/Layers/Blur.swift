import CoreGraphics
import SheenDisplay

/// A Gaussian blur as passes: the picture is halved until a short kernel will do, and is then filtered along each axis.
struct Blur {
    /// An offset in texels and a weight.
    typealias Tap = (offset: CGPoint, weight: CGFloat)

    /// The largest standard deviation in pixels. For a wider blur the content is drawn smaller.
    static let largestSigma: CGFloat = 64
    /// A standard deviation in pixels below this changes nothing.
    static let smallestSigma: CGFloat = 0.2

    /// In pixels.
    let sigma: CGSize
    /// How many pixels across one texel of the result stands for.
    let reduction: CGFloat

    init(sigma: CGSize) {
        self.sigma = sigma
        reduction = max(exp2(log2(max(sigma.width, sigma.height) / 2).rounded(.down)), 1)
    }

    /// How far a change can show. Halving carries it a little beyond the kernel.
    static func reach(of sigma: CGFloat) -> CGFloat { sigma * (DisplayEffect.blurReach + 1) }

    /// The pixels of `extent` that decide `region`. They lie on one grid, so that any two regions agree where they meet.
    func source(for region: Box, in extent: Box) -> Box {
        let wanted = region.outset(by: Self.reach(of: max(sigma.width, sigma.height)) + 2 * reduction)
        let fromGrid = ProjectionTransform(scaleX: reduction, scaleY: reduction, x: extent.minX, y: extent.minY)
        return fromGrid.bounds(of: fromGrid.inverted().bounds(of: wanted).roundedOut).intersection(extent)
    }

    /// The kernel for the reduced picture. Each tap but the middle one reads two texels at once, by filtering.
    func taps(isVertical: Bool) -> [Tap] {
        let full: CGFloat = isVertical ? sigma.height : sigma.width
        // Halving and the final magnification have blurred it this much already.
        let spent: CGFloat = reduction > 1 ? 0.25 : 0
        let variance: CGFloat = max(full * full / (reduction * reduction) - spent, 0.01)
        func weight(_ texel: CGFloat) -> CGFloat { max(exp(-texel * texel / (2 * variance)), 1e-30) }
        var taps: [Tap] = [(.zero, 1)]
        for pair in 0..<(variance <= 4.5 ? 3 : 6) {
            let near = CGFloat(2 * pair + 1)
            let both: CGFloat = weight(near) + weight(near + 1)
            let distance: CGFloat = near + weight(near + 1) / both
            for offset in [distance, -distance] {
                taps.append((isVertical ? CGPoint(x: 0, y: offset) : CGPoint(x: offset, y: 0), both))
            }
        }
        let total: CGFloat = taps.reduce(0) { $0 + $1.weight }
        return taps.map { ($0.offset, $0.weight / total) }
    }
}
