/// The kind of components that a colour space has. Every space here is `monochrome` or `rgb`.
public enum CGColorSpaceModel: Int32, Sendable {
    case unknown = -1
    case monochrome, rgb, cmyk, lab, deviceN, indexed, pattern, XYZ
}

/// What a colour's components mean.
public final class CGColorSpace: Hashable, Sendable {
    /// The name of sRGB.
    public static let sRGB: String = "kCGColorSpaceSRGB"
    /// The name of sRGB with components beyond 0 and 1.
    public static let extendedSRGB: String = "kCGColorSpaceExtendedSRGB"
    /// The name of sRGB's primaries in linear light.
    public static let linearSRGB: String = "kCGColorSpaceLinearSRGB"
    /// The name of linear sRGB with components beyond 0 and 1.
    public static let extendedLinearSRGB: String = "kCGColorSpaceExtendedLinearSRGB"
    /// The name of Display P3.
    public static let displayP3: String = "kCGColorSpaceDisplayP3"
    /// The name of the usual grey space.
    public static let genericGrayGamma2_2: String = "kCGColorSpaceGenericGrayGamma2_2"

    static let standard: CGColorSpace = CGColorSpace(known: sRGB)
    static let gray: CGColorSpace = CGColorSpace(known: genericGrayGamma2_2)

    /// The space's name.
    public let name: String?

    private init(known name: String) { self.name = name }

    /// Creates the space with one of the names above.
    public convenience init?(name: String) {
        let names: [String] = [
            Self.sRGB, Self.extendedSRGB, Self.linearSRGB, Self.extendedLinearSRGB, Self.displayP3,
            Self.genericGrayGamma2_2,
        ]
        guard names.contains(name) else { return nil }
        self.init(known: name)
    }

    /// The kind of components.
    public var model: CGColorSpaceModel { name == Self.genericGrayGamma2_2 ? .monochrome : .rgb }

    /// How many components a colour has, apart from alpha.
    public var numberOfComponents: Int { model == .rgb ? 3 : 1 }

    /// Whether two spaces are the same.
    public static func == (left: CGColorSpace, right: CGColorSpace) -> Bool { left.name == right.name }

    /// Hashes the name.
    public func hash(into hasher: inout Hasher) { hasher.combine(name) }

    /// The same colour in extended sRGB.
    package func sRGB(from color: SIMD3<Double>) -> SIMD3<Double> {
        switch name {
        case Self.linearSRGB, Self.extendedLinearSRGB:
            return SIMD3(Self.encoded(color.x), Self.encoded(color.y), Self.encoded(color.z))
        case Self.displayP3:
            let light = SIMD3(Self.linear(color.x), Self.linear(color.y), Self.linear(color.z))
            let rows: [SIMD3<Double>] = [
                SIMD3(1.224_940, -0.224_940, 0), SIMD3(-0.042_057, 1.042_057, 0),
                SIMD3(-0.019_638, -0.078_636, 1.098_274),
            ]
            return SIMD3(rows.map { Self.encoded(($0 * light).sum()) })
        default:
            return color
        }
    }

    package static func linear(_ value: Double) -> Double {
        let size: Double = abs(value)
        return size <= 0.04045 ? value / 12.92 : copysign(pow((size + 0.055) / 1.055, 2.4), value)
    }

    private static func encoded(_ value: Double) -> Double {
        let curved: Double = pow(abs(value), 1 / 2.4)
        return abs(value) <= 0.003_130_8 ? value * 12.92 : copysign(1.055 * curved - 0.055, value)
    }
}

/// The screen's colour space, which is sRGB.
public func CGColorSpaceCreateDeviceRGB() -> CGColorSpace { .standard }

/// The screen's grey space.
public func CGColorSpaceCreateDeviceGray() -> CGColorSpace { .gray }
