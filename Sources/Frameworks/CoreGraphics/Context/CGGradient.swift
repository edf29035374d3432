/// Core Foundation's array, which is simply an array here.
public typealias CFArray = [Any]

/// Whether a gradient goes on past its ends.
public struct CGGradientDrawingOptions: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// The first colour fills what lies before the start.
    public static let drawsBeforeStartLocation: Self = Self(rawValue: 1)
    /// The last colour fills what lies after the end.
    public static let drawsAfterEndLocation: Self = Self(rawValue: 2)

    fileprivate func allows(_ position: CGFloat) -> Bool {
        position.isFinite && (position >= 0 || contains(.drawsBeforeStartLocation))
            && (position <= 1 || contains(.drawsAfterEndLocation))
    }
}

/// Colours that blend into one another.
public final class CGGradient: Sendable {
    private let stops: [(location: CGFloat, color: SIMD4<Float>)]

    /// A gradient of `CGColor` values, evenly spread unless `locations` has a place for each.
    public init?(colorsSpace space: CGColorSpace?, colors: CFArray, locations: UnsafePointer<CGFloat>?) {
        guard let colors = colors as? [CGColor], !colors.isEmpty else { return nil }
        let last = CGFloat(max(colors.count - 1, 1))
        stops = colors.enumerated().map { (locations?[$0] ?? CGFloat($0) / last, $1.premultiplied) }
            .sorted { $0.location < $1.location }
    }

    /// A gradient of `count` colours, each given as the space's components and then alpha.
    public convenience init?(
        colorSpace space: CGColorSpace, colorComponents components: UnsafePointer<CGFloat>,
        locations: UnsafePointer<CGFloat>?, count: Int
    ) {
        let size: Int = space.numberOfComponents + 1
        let colors: [CGColor] = (0..<max(count, 0)).compactMap { index in
            CGColor(colorSpace: space, components: (0..<size).map { components[index * size + $0] })
        }
        self.init(colorsSpace: space, colors: colors, locations: locations)
    }

    fileprivate func color(at position: CGFloat) -> SIMD4<Float> {
        let next: Int = stops.firstIndex { $0.location > position } ?? stops.count
        let (low, high) = (stops[max(next - 1, 0)], stops[min(next, stops.count - 1)])
        guard high.location > low.location else { return low.color }
        return low.color + (high.color - low.color) * Float((position - low.location) / (high.location - low.location))
    }
}

extension CGContext {
    /// Fills the clip with a gradient along a line.
    public func drawLinearGradient(
        _ gradient: CGGradient, start: CGPoint, end: CGPoint, options: CGGradientDrawingOptions
    ) {
        let axis: SIMD2<Double> = end.lanes - start.lanes
        shade(state.clip) { point in
            let position = CGFloat(((point.lanes - start.lanes) * axis).sum() / (axis * axis).sum())
            return options.allows(position) ? gradient.color(at: position) : nil
        }
    }

    /// Fills the clip with a gradient from one circle to another.
    public func drawRadialGradient(
        _ gradient: CGGradient, startCenter: CGPoint, startRadius: CGFloat, endCenter: CGPoint, endRadius: CGFloat,
        options: CGGradientDrawingOptions
    ) {
        let (shift, growth) = (endCenter.lanes - startCenter.lanes, Double(endRadius - startRadius))
        let (radius, a) = (Double(startRadius), (shift * shift).sum() - growth * growth)
        shade(state.clip) { point in
            // The last circle through the point, where a t² - 2 b t + c = 0.
            let offset: SIMD2<Double> = point.lanes - startCenter.lanes
            let (b, c) = ((offset * shift).sum() + radius * growth, (offset * offset).sum() - radius * radius)
            let root: Double = (b * b - a * c).squareRoot()
            let solutions: [Double] = a == 0 ? [c / (2 * b)] : [(b + root) / a, (b - root) / a]
            let position: Double? = solutions.filter { options.allows($0) && radius + $0 * growth >= 0 }.max()
            return position.map { gradient.color(at: $0) }
        }
    }
}

extension CGPoint {
    fileprivate var lanes: SIMD2<Double> { SIMD2(Double(x), Double(y)) }
}
