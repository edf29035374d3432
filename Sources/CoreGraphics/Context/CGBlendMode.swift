/// How what is drawn combines with what is there, by the formulas of the W3C's "Compositing and Blending".
public enum CGBlendMode: Int32, Sendable {
    case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight
    case difference, exclusion
    case clear = 16
    case copy, sourceIn, sourceOut, sourceAtop, destinationOver, destinationIn, destinationOut, destinationAtop, xor
    case plusDarker, plusLighter

    /// The colours are premultiplied.
    func combine(_ source: SIMD4<Float>, with backdrop: SIMD4<Float>) -> SIMD4<Float> {
        let (top, bottom) = (source.w, backdrop.w)
        switch self {
        case .normal: return source + backdrop * (1 - top)
        case .clear: return .zero
        case .copy: return source
        case .sourceIn: return source * bottom
        case .sourceOut: return source * (1 - bottom)
        case .sourceAtop: return source * bottom + backdrop * (1 - top)
        case .destinationOver: return source * (1 - bottom) + backdrop
        case .destinationIn: return backdrop * top
        case .destinationOut: return backdrop * (1 - top)
        case .destinationAtop: return source * (1 - bottom) + backdrop * top
        case .xor: return source * (1 - bottom) + backdrop * (1 - top)
        case .plusLighter: return pointwiseMin(source + backdrop, .one)
        case .plusDarker: return pointwiseMax(min(top + bottom, 1) - (top - source) - (bottom - backdrop), .zero)
        default:
            var result: SIMD4<Float> = Self.xor.combine(source, with: backdrop)
            guard top > 0, bottom > 0 else { return result }
            for channel in 0..<3 {
                result[channel] += top * bottom * mix(source[channel] / top, with: backdrop[channel] / bottom)
            }
            result.w += top * bottom
            return result
        }
    }

    private func mix(_ top: Float, with bottom: Float) -> Float {
        switch self {
        case .multiply: top * bottom
        case .screen: top + bottom - top * bottom
        case .overlay: Self.hardLight.mix(bottom, with: top)
        case .darken: min(top, bottom)
        case .lighten: max(top, bottom)
        case .colorDodge: bottom > 0 ? min(1, bottom / (1 - top)) : 0
        case .colorBurn: bottom < 1 ? 1 - min(1, (1 - bottom) / top) : 1
        case .hardLight: top <= 0.5 ? 2 * top * bottom : Self.screen.mix(2 * top - 1, with: bottom)
        case .softLight:
            top <= 0.5
                ? bottom - (1 - 2 * top) * bottom * (1 - bottom) : bottom + (2 * top - 1) * (Self.lit(bottom) - bottom)
        case .difference: abs(top - bottom)
        case .exclusion: top + bottom - 2 * top * bottom
        default: top
        }
    }

    private static func lit(_ value: Float) -> Float {
        value <= 0.25 ? ((16 * value - 12) * value + 4) * value : value.squareRoot()
    }
}
