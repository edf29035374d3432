import MetalCompiler

extension ComputeForm {
    /// Square groups keep neighbouring pixels, which tend to take the same branches, together.
    static let groupSide: Int = 8
    /// The image units of the target. OpenGL ES lets no one variable both read and write four channels.
    static let writtenImage: Int = 0
    static let readImage: Int = 1

    /// The shader's `main`: a thread for each pixel of a ``DrawPlan``'s box, which interpolates, shades and blends.
    static func shading(_ varyings: [Subroutine.Varying], into target: PixelLayout, blending: Blending) -> String {
        let format = target.imageFormat ?? ""
        let interpolation = varyings.enumerated().map { index, varying in
            "\(varying.name) = (sheen_planes[\(index + 1)] * offset).\("xyzw".prefix(varying.width));"
        }
        let blend = """
            vec4 destination = imageLoad(sheen_backdrop, pixel);
                \(target.kind == .normalized ? "source = clamp(source, 0.0, 1.0);" : "")
                source = vec4((\(blending.color.glsl)).rgb, (\(blending.alpha.glsl)).a);
            """
        return """
            layout(local_size_x = \(groupSide), local_size_y = \(groupSide)) in;
            layout(std140, binding = \(DrawPlan.uniformPoint)) uniform \(DrawPlan.block(varyings: varyings.count));
            layout(\(format), binding = \(writtenImage)) writeonly uniform highp image2D sheen_target;
            layout(\(format), binding = \(readImage)) readonly uniform highp image2D sheen_backdrop;

            void main() {
                ivec2 pixel = sheen_box.xy + ivec2(gl_GlobalInvocationID.xy);
                if (any(greaterThanEqual(pixel, sheen_box.zw))) return;
                vec2 centre = vec2(pixel) + 0.5;
                vec3 offset = vec3(1.0, centre - sheen_planes[0][0].xy);
                \(Subroutine.position) = vec4(centre, (sheen_planes[0] * offset).zw);
                \(interpolation.joined(separator: "\n    "))
                \(Subroutine.name)();
                if (\(Subroutine.isDiscarded)) return;
                vec4 source = \(Subroutine.color);
                \(blending.isEnabled ? blend : "")
                imageStore(sheen_target, pixel, source);
            }

            """
    }
}

extension Blending {
    /// Whether a compute form can do it: it has neither a write mask nor the encoder's blend colour.
    var suitsComputeForm: Bool {
        mask == .all && [color, alpha].allSatisfy { $0.source.glsl != nil && $0.destination.glsl != nil }
    }
}

extension Blending.Equation {
    fileprivate var glsl: String {
        let (new, old) = ("source * \(source.glsl ?? "")", "destination * \(destination.glsl ?? "")")
        return switch operation {
        case .add: "\(new) + \(old)"
        case .subtract: "\(new) - \(old)"
        case .reverseSubtract: "\(old) - \(new)"
        case .min: "min(source, destination)"
        case .max: "max(source, destination)"
        }
    }
}

extension MTLBlendFactor {
    fileprivate var glsl: String? {
        switch self {
        case .zero: "0.0"
        case .one: "1.0"
        case .sourceColor: "source"
        case .oneMinusSourceColor: "(1.0 - source)"
        case .sourceAlpha: "source.a"
        case .oneMinusSourceAlpha: "(1.0 - source.a)"
        case .destinationColor: "destination"
        case .oneMinusDestinationColor: "(1.0 - destination)"
        case .destinationAlpha: "destination.a"
        case .oneMinusDestinationAlpha: "(1.0 - destination.a)"
        case .sourceAlphaSaturated: "vec4(vec3(min(source.a, 1.0 - destination.a)), 1.0)"
        case .blendColor, .oneMinusBlendColor, .blendAlpha, .oneMinusBlendAlpha: nil
        }
    }
}
