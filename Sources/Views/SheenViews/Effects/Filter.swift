/// An effect on a view's picture, described by numbers that animate.
package enum Filter: NumberList, Sendable {
    case opacity(Double)
    case blur(radius: CGFloat, isOpaque: Bool)
    case shadow(Shadow)
    case blend(BlendMode)
    case isolate
    case brightness(Double)
    case contrast(Double)
    case saturation(Double)
    case hueRotation(radians: Double)
    case multiply(RGBA)
    case invert
    case luminanceToAlpha
    case shader(ShaderUse, ResolvedShader, maxSampleOffset: CGSize, isEnabled: Bool)

    /// What to do to the picture of a view in `bounds`; `nil` when that is nothing.
    package func effect(in bounds: CGRect) -> DisplayEffect? {
        switch self {
        case .opacity(let opacity): opacity < 1 ? .opacity(max(0, opacity)) : nil
        case .blur(let radius, let isOpaque): radius > 0 ? .blur(radius: radius, isOpaque: isOpaque) : nil
        case .shadow(let shadow): shadow.color.alpha > 0 ? .shadow(shadow) : nil
        case .blend(let mode): mode == .normal ? nil : .blend(mode)
        case .isolate: .isolate
        case .brightness(let amount): amount == 0 ? nil : .colorMatrix(ColorTransform(scale: .one, bias: Float(amount)))
        case .contrast(let amount):
            amount == 1
                ? nil
                : .colorMatrix(
                    ColorTransform(scale: SIMD4(SIMD3(repeating: Float(amount)), 1), bias: Float(1 - amount) / 2))
        case .saturation(let amount): amount == 1 ? nil : .colorMatrix(ColorTransform(saturation: amount, hue: 0))
        case .hueRotation(let angle): angle == 0 ? nil : .colorMatrix(ColorTransform(saturation: 1, hue: angle))
        case .multiply(let color):
            .colorMatrix(ColorTransform(scale: SIMD4(color.red, color.green, color.blue, color.alpha), bias: 0))
        case .invert: .colorMatrix(ColorTransform(scale: SIMD4(-1, -1, -1, 1), bias: 1))
        case .luminanceToAlpha: .colorMatrix(.luminanceToAlpha)
        case .shader(let use, let shader, let offset, let isEnabled):
            isEnabled ? .shader(ShaderEffect(use, call: shader.call(in: bounds), maxSampleOffset: offset)) : nil
        }
    }

    package mutating func visitNumbers(_ visit: (inout Double) -> Void) {
        func visited<Number: BinaryFloatingPoint>(_ number: Number) -> Number {
            var copy = number
            copy.visitNumber(visit)
            return copy
        }
        switch self {
        case .opacity(let amount): self = .opacity(visited(amount))
        case .blur(let radius, let isOpaque): self = .blur(radius: visited(radius), isOpaque: isOpaque)
        case .brightness(let amount): self = .brightness(visited(amount))
        case .contrast(let amount): self = .contrast(visited(amount))
        case .saturation(let amount): self = .saturation(visited(amount))
        case .hueRotation(let angle): self = .hueRotation(radians: visited(angle))
        case .shadow(var shadow):
            shadow.color.visitNumbers(visit)
            shadow.radius = max(0, visited(shadow.radius))
            shadow.offset = CGSize(width: visited(shadow.offset.width), height: visited(shadow.offset.height))
            self = .shadow(shadow)
        case .multiply(var color):
            color.visitNumbers(visit)
            self = .multiply(color)
        case .shader(let use, var shader, let offset, let isEnabled):
            shader.visitNumbers(visit)
            let offset = CGSize(width: visited(offset.width), height: visited(offset.height))
            self = .shader(use, shader, maxSampleOffset: offset, isEnabled: isEnabled)
        case .blend, .isolate, .invert, .luminanceToAlpha:
            break
        }
    }
}

extension ColorTransform {
    /// Rec. 709's weights.
    private static let luminance: SIMD4<Float> = SIMD4(0.2126, 0.7152, 0.0722, 0)

    fileprivate init(scale: SIMD4<Float>, bias: Float) {
        self.init()
        (red.x, green.y, blue.z, alpha.w) = (scale.x, scale.y, scale.z, scale.w)
        self.bias = SIMD4(bias, bias, bias, 0)
    }

    /// Scales and turns each colour about the grey of its luminance, as the filters of SVG do.
    fileprivate init(saturation: Double, hue: Double) {
        self.init()
        let (along, across) = (Float(saturation * cos(hue)), Float(saturation * sin(hue)))
        func row(_ identity: SIMD4<Float>, turned: SIMD4<Float>) -> SIMD4<Float> {
            let chroma: SIMD4<Float> = (identity - Self.luminance) * along
            return Self.luminance + chroma + turned * across
        }
        red = row(red, turned: SIMD4(-0.213, -0.715, 0.928, 0))
        green = row(green, turned: SIMD4(0.143, 0.140, -0.283, 0))
        blue = row(blue, turned: SIMD4(-0.787, 0.715, 0.072, 0))
    }

    fileprivate static var luminanceToAlpha: ColorTransform {
        var transform = ColorTransform(scale: .zero, bias: 0)
        transform.alpha = luminance
        return transform
    }
}
