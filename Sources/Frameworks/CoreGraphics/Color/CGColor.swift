/// A colour in a colour space, with an opacity.
public final class CGColor: Hashable, Sendable {
    /// Opaque white.
    public static let white: CGColor = CGColor(gray: 1, alpha: 1)
    /// Opaque black.
    public static let black: CGColor = CGColor(gray: 0, alpha: 1)
    /// No colour at all.
    public static let clear: CGColor = CGColor(gray: 0, alpha: 0)

    /// The opacity.
    public let alpha: CGFloat
    private let space: CGColorSpace
    private let values: [CGFloat]

    private init(space: CGColorSpace, values: [CGFloat], alpha: CGFloat) {
        (self.space, self.values, self.alpha) = (space, values, alpha)
    }

    /// Creates a colour from the space's components followed by alpha; `nil` when there are too few.
    public convenience init?(colorSpace: CGColorSpace, components: [CGFloat]) {
        let count: Int = colorSpace.numberOfComponents
        guard components.count > count else { return nil }
        self.init(space: colorSpace, values: Array(components[..<count]), alpha: components[count])
    }

    /// Creates an sRGB colour.
    public convenience init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(space: .standard, values: [red, green, blue], alpha: alpha)
    }

    /// Creates a colour from red, green and blue, read as sRGB.
    public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(srgbRed: red, green: green, blue: blue, alpha: alpha)
    }

    /// Creates a grey.
    public convenience init(gray: CGFloat, alpha: CGFloat) { self.init(space: .gray, values: [gray], alpha: alpha) }

    /// Creates a grey in the usual grey space.
    public convenience init(genericGrayGamma2_2Gray gray: CGFloat, alpha: CGFloat) {
        self.init(gray: gray, alpha: alpha)
    }

    /// The space that the components are in.
    public var colorSpace: CGColorSpace? { space }

    /// The space's components followed by alpha.
    public var components: [CGFloat]? { values + [alpha] }

    /// How many components there are, with alpha.
    public var numberOfComponents: Int { values.count + 1 }

    /// Red, green and blue in extended sRGB, then alpha; not premultiplied.
    package var sRGBComponents: SIMD4<Double> {
        let color = SIMD3<Double>((0..<3).map { Double(values[$0 % values.count]) })
        return SIMD4(space.sRGB(from: color), Double(alpha))
    }

    /// The same colour.
    public func copy() -> CGColor? { self }

    /// The colour in sRGB, where it is clipped, or in extended sRGB; `nil` for any other space.
    public func converted(to space: CGColorSpace, intent: CGColorRenderingIntent, options: [String: Any]?) -> CGColor? {
        guard space.name == CGColorSpace.sRGB || space.name == CGColorSpace.extendedSRGB else { return nil }
        let isBounded: Bool = space.name == CGColorSpace.sRGB
        let color: SIMD4<Double> =
            isBounded ? sRGBComponents.clamped(lowerBound: .zero, upperBound: .one) : sRGBComponents
        return CGColor(space: space, values: [color.x, color.y, color.z], alpha: alpha)
    }

    /// The same colour with another opacity.
    public func copy(alpha: CGFloat) -> CGColor? { CGColor(space: space, values: values, alpha: alpha) }

    /// Whether two colours have the same space and components.
    public static func == (left: CGColor, right: CGColor) -> Bool {
        left.space == right.space && left.components == right.components
    }

    /// Hashes the components.
    public func hash(into hasher: inout Hasher) { hasher.combine(components) }
}
