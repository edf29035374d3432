import Foundation

/// Converts between gamma-encoded sRGB and Oklab's cone responses. Oklab itself is a linear map of those, and so
/// blends alike.
package enum Oklab {
    package static func encode(_ color: SIMD3<Double>) -> SIMD3<Double> {
        let linear = each(color, gammaDecoded)
        let long = linear * SIMD3(0.412_221_470_8, 0.536_332_536_3, 0.051_445_992_9)
        let medium = linear * SIMD3(0.211_903_498_2, 0.680_699_545_1, 0.107_396_956_6)
        let short = linear * SIMD3(0.088_302_461_9, 0.281_718_837_6, 0.629_978_700_5)
        return each(SIMD3(long.sum(), medium.sum(), short.sum()), cbrt)
    }

    package static func decode(_ color: SIMD3<Double>) -> SIMD3<Double> {
        let cones = color * color * color
        let red = cones * SIMD3(4.076_741_662_1, -3.307_711_591_3, 0.230_969_929_2)
        let green = cones * SIMD3(-1.268_438_004_6, 2.609_757_401_1, -0.341_319_396_5)
        let blue = cones * SIMD3(-0.004_196_086_3, -0.703_418_614_7, 1.707_614_701)
        return each(SIMD3(red.sum(), green.sum(), blue.sum()), gammaEncoded)
    }

    fileprivate static func gammaDecoded(_ encoded: Double) -> Double {
        encoded <= 0.04045 ? encoded / 12.92 : pow((encoded + 0.055) / 1.055, 2.4)
    }

    fileprivate static func gammaEncoded(_ linear: Double) -> Double {
        let curved: Double = pow(linear, 1 / 2.4)
        return linear <= 0.003_130_8 ? linear * 12.92 : 1.055 * curved - 0.055
    }

    private static func each(_ vector: SIMD3<Double>, _ transform: (Double) -> Double) -> SIMD3<Double> {
        SIMD3(transform(vector.x), transform(vector.y), transform(vector.z))
    }
}

extension RGBA {
    /// Premultiplied components, whose weighted sums are blends.
    package func components(isPerceptual: Bool) -> SIMD4<Double> {
        let channels = SIMD3<Double>(SIMD3(red, green, blue))
        return SIMD4(isPerceptual ? Oklab.encode(channels) : channels, 1) * Double(alpha)
    }

    package init(components: SIMD4<Double>, isPerceptual: Bool) {
        guard components.w > 0 else {
            self = .clear
            return
        }
        let straight: SIMD3<Double> = SIMD3(components.x, components.y, components.z) / components.w
        let channels = SIMD3<Float>(isPerceptual ? Oklab.decode(straight) : straight).clamped(
            lowerBound: .zero, upperBound: .one)
        self.init(red: channels.x, green: channels.y, blue: channels.z, alpha: Float(min(components.w, 1)))
    }

    /// The colour whose light is a fraction of the way to that of another.
    package func mixedAsLight(with other: RGBA, by fraction: Double) -> RGBA {
        let (from, to): (RGBA, RGBA) = (mapping(Oklab.gammaDecoded), other.mapping(Oklab.gammaDecoded))
        return from.mixed(with: to, by: fraction, isPerceptual: false).mapping(Oklab.gammaEncoded)
    }

    private func mapping(_ transform: (Double) -> Double) -> RGBA {
        RGBA(
            red: Float(transform(Double(red))), green: Float(transform(Double(green))),
            blue: Float(transform(Double(blue))), alpha: alpha)
    }

    /// The colour a fraction of the way to another.
    package func mixed(with other: RGBA, by fraction: Double, isPerceptual: Bool) -> RGBA {
        let (from, to) = (components(isPerceptual: isPerceptual), other.components(isPerceptual: isPerceptual))
        return RGBA(components: from + (to - from) * fraction, isPerceptual: isPerceptual)
    }
}
