extension Gradient {
    /// The space in which colours are blended.
    public struct ColorSpace: Hashable, Sendable {
        private let isPerceptual: Bool

        /// Gamma-encoded sRGB.
        public static let device: ColorSpace = ColorSpace(isPerceptual: false)
        /// Oklab, in which equal steps look equal.
        public static let perceptual: ColorSpace = ColorSpace(isPerceptual: true)

        /// Premultiplied components, whose weighted sums are blends.
        func components(of color: RGBA) -> SIMD4<Double> {
            let channels = SIMD3<Double>(SIMD3(color.red, color.green, color.blue))
            return SIMD4(isPerceptual ? Oklab.encode(channels) : channels, 1) * Double(color.alpha)
        }

        func color(from components: SIMD4<Double>) -> RGBA {
            guard components.w > 0 else { return .clear }
            let straight = SIMD3(components.x, components.y, components.z) / components.w
            let channels = SIMD3<Float>(isPerceptual ? Oklab.decode(straight) : straight)
                .clamped(lowerBound: .zero, upperBound: .one)
            return RGBA(red: channels.x, green: channels.y, blue: channels.z, alpha: Float(min(components.w, 1)))
        }
    }

    /// The gradient, blended in another space.
    public func colorSpace(_ space: ColorSpace) -> AnyGradient {
        let (ordered, steps) = (stops.sorted { $0.location < $1.location }, space == .device ? 1 : 8)
        let refined = zip(ordered, ordered.dropFirst()).flatMap { from, to in
            (1...steps).map { step -> Stop in
                let fraction = Double(step) / Double(steps)
                let location = from.location.interpolated(towards: to.location, amount: fraction)
                return Stop(color: from.color.mix(with: to.color, by: fraction, in: space), location: location)
            }
        }
        return AnyGradient(Gradient(stops: ordered.prefix(1) + refined))
    }
}

extension Color {
    /// The colour a fraction of the way to another.
    public func mix(with rhs: Color, by fraction: Double, in colorSpace: Gradient.ColorSpace = .perceptual) -> Color {
        let amount = fraction > 0 ? min(fraction, 1) : 0
        func mixed(in scheme: ColorScheme) -> RGBA {
            var environment = EnvironmentValues()
            environment.colorScheme = scheme
            let from = colorSpace.components(of: rgba(in: environment))
            let to = colorSpace.components(of: rhs.rgba(in: environment))
            return colorSpace.color(from: from + (to - from) * amount)
        }
        return Color(light: mixed(in: .light), dark: mixed(in: .dark))
    }
}

/// Converts between gamma-encoded sRGB and Oklab's cone responses. Oklab itself is a linear map of those, and so
/// blends alike.
private enum Oklab {
    static func encode(_ color: SIMD3<Double>) -> SIMD3<Double> {
        let linear = each(color) { $0 <= 0.04045 ? $0 / 12.92 : pow(($0 + 0.055) / 1.055, 2.4) }
        let long = linear * SIMD3(0.412_221_470_8, 0.536_332_536_3, 0.051_445_992_9)
        let medium = linear * SIMD3(0.211_903_498_2, 0.680_699_545_1, 0.107_396_956_6)
        let short = linear * SIMD3(0.088_302_461_9, 0.281_718_837_6, 0.629_978_700_5)
        return each(SIMD3(long.sum(), medium.sum(), short.sum()), cbrt)
    }

    static func decode(_ color: SIMD3<Double>) -> SIMD3<Double> {
        let cones = color * color * color
        let red = cones * SIMD3(4.076_741_662_1, -3.307_711_591_3, 0.230_969_929_2)
        let green = cones * SIMD3(-1.268_438_004_6, 2.609_757_401_1, -0.341_319_396_5)
        let blue = cones * SIMD3(-0.004_196_086_3, -0.703_418_614_7, 1.707_614_701)
        return each(SIMD3(red.sum(), green.sum(), blue.sum()), gammaEncoded)
    }

    private static func gammaEncoded(_ linear: Double) -> Double {
        let curved: Double = pow(linear, 1 / 2.4)
        return linear <= 0.003_130_8 ? linear * 12.92 : 1.055 * curved - 0.055
    }

    private static func each(_ vector: SIMD3<Double>, _ transform: (Double) -> Double) -> SIMD3<Double> {
        SIMD3(transform(vector.x), transform(vector.y), transform(vector.z))
    }
}
