/// How what is drawn combines with what is there, by the formulas of the W3C's "Compositing and Blending".
public enum CGBlendMode: Int32, Sendable {
    case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight
    case difference, exclusion, hue, saturation, color, luminosity
    case clear, copy, sourceIn, sourceOut, sourceAtop, destinationOver, destinationIn, destinationOut, destinationAtop,
        xor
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
            let apart: SIMD4<Float> = Self.xor.combine(source, with: backdrop)
            guard top > 0, bottom > 0 else { return apart }
            return apart + SIMD4(mix(source.color / top, with: backdrop.color / bottom), 1) * (top * bottom)
        }
    }

    private func mix(_ top: SIMD3<Float>, with bottom: SIMD3<Float>) -> SIMD3<Float> {
        switch self {
        case .hue: top.with(saturation: bottom.saturation).with(luminosity: bottom.luminosity)
        case .saturation: bottom.with(saturation: top.saturation).with(luminosity: bottom.luminosity)
        case .color: top.with(luminosity: bottom.luminosity)
        case .luminosity: bottom.with(luminosity: top.luminosity)
        default: SIMD3(mix(top.x, with: bottom.x), mix(top.y, with: bottom.y), mix(top.z, with: bottom.z))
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

extension SIMD4<Float> {
    fileprivate var color: SIMD3<Float> { SIMD3(x, y, z) }
}

extension SIMD3<Float> {
    fileprivate var luminosity: Float { (self * SIMD3(0.3, 0.59, 0.11)).sum() }
    fileprivate var saturation: Float { self.max() - self.min() }

    fileprivate func with(saturation wanted: Float) -> Self {
        saturation > 0 ? (self - self.min()) * (wanted / saturation) : .zero
    }

    /// A colour that would leave the cube is drawn towards the grey of that luminosity.
    fileprivate func with(luminosity wanted: Float) -> Self {
        let offset: Self = self - luminosity
        let below: Float = offset.min() < 0 ? wanted / -offset.min() : 1
        let above: Float = offset.max() > 0 ? (1 - wanted) / offset.max() : 1
        return wanted + offset * Swift.min(1, below, above)
    }
}
