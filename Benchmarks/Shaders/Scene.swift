import Metal
import MetalCompiler

/// One picture, written twice: as a SwiftUI shader, and by hand in GLSL with no guard of any kind.
///
/// Both have a function `shade`. The GLSL one finds `layer` among its uniforms.
struct Scene {
    let name: String
    let metal: String
    let glsl: String

    static let all: [Scene] = [gradient, plasma, noise, blur, rayMarcher]
    static let time: Float = 1.25
    /// A count that the compilers cannot see: the noise's octaves and the blur's radius.
    static let detail: Float = 5

    static let metalPrelude: String = """
        #include <metal_stdlib>
        #include <SwiftUI/SwiftUI_Metal.h>
        using namespace metal;

        """

    static func vertexBuffer(_ size: MTLSize) -> [Float] { [Float(size.width), Float(size.height), 0, 0] }

    static func fragmentBuffers(_ size: MTLSize) -> [Int: [Float]] {
        let (width, height) = (Float(size.width), Float(size.height))
        return [
            Stitching.frameBuffer: [1 / width, 1 / height, 0, 0, 1, 0, 0, 0],
            Stitching.argumentBuffer: [width, height, time, detail],
        ]
    }

    /// Opaque squares and ramps, for the blur.
    static func layer(width: Int, height: Int) -> [UInt8] {
        var bytes = [UInt8](repeating: 255, count: width * height * 4)
        for pixel in 0..<width * height {
            let (y, x) = pixel.quotientAndRemainder(dividingBy: width)
            bytes[pixel * 4] = (x ^ y) & 16 == 0 ? 255 : 0
            (bytes[pixel * 4 + 1], bytes[pixel * 4 + 2]) = (UInt8(x & 255), UInt8(y & 255))
        }
        return bytes
    }

    private static let gradient: Scene = Scene(
        name: "gradient",
        metal: """
            [[stitchable]] half4 shade(float2 position, float2 size, float time, float detail) {
                float2 uv = position / size;
                half3 top = mix(half3(1, 0.3, 0.2), half3(1, 0.8, 0.1), uv.x);
                half3 bottom = mix(half3(0.1, 0.2, 0.6), half3(0.3, 0.9, 0.8), uv.x);
                return half4(mix(top, bottom, smoothstep(0.0, time, uv.y)), 1);
            }
            """,
        glsl: """
            vec4 shade(vec2 position, vec2 size, float time, float detail) {
                vec2 uv = position / size;
                vec3 top = mix(vec3(1.0, 0.3, 0.2), vec3(1.0, 0.8, 0.1), uv.x);
                vec3 bottom = mix(vec3(0.1, 0.2, 0.6), vec3(0.3, 0.9, 0.8), uv.x);
                return vec4(mix(top, bottom, smoothstep(0.0, time, uv.y)), 1.0);
            }
            """)

    private static let plasma: Scene = Scene(
        name: "plasma",
        metal: """
            [[stitchable]] half4 shade(float2 position, float2 size, float time, float detail) {
                float2 p = position / size * 10;
                float v = sin(p.x + time) + sin(p.y + time / 2) + sin(p.x + p.y + time) + sin(length(p - 5) * 2 - time);
                return half4(half3(0.5 + 0.5 * sin(v * M_PI_2_F + float3(0, 2.094, 4.189))), 1);
            }
            """,
        glsl: """
            vec4 shade(vec2 position, vec2 size, float time, float detail) {
                vec2 p = position / size * 10.0;
                float v = sin(p.x + time) + sin(p.y + time * 0.5) + sin(p.x + p.y + time)
                    + sin(length(p - 5.0) * 2.0 - time);
                return vec4(0.5 + 0.5 * sin(v * 1.5707964 + vec3(0.0, 2.094, 4.189)), 1.0);
            }
            """)

    private static let noise: Scene = Scene(
        name: "noise",
        metal: """
            float hash(float2 p) {
                float3 q = fract(p.xyx * 0.1031);
                q += dot(q, q.yzx + 33.33);
                return fract((q.x + q.y) * q.z);
            }

            float noise(float2 p) {
                float2 cell = floor(p), f = smoothstep(0.0, 1.0, fract(p));
                return mix(mix(hash(cell), hash(cell + float2(1, 0)), f.x),
                           mix(hash(cell + float2(0, 1)), hash(cell + 1), f.x), f.y);
            }

            [[stitchable]] half4 shade(float2 position, float2 size, float time, float detail) {
                float2 p = position / size.y * 4 + time;
                float sum = 0, weight = 0.5;
                for (int i = 0; i < int(detail); i++) {
                    sum += weight * noise(p);
                    p = float2x2(1.6, 1.2, -1.2, 1.6) * p;
                    weight /= 2;
                }
                return half4(pow(sum, 2.2), sum * sum, sum, 1);
            }
            """,
        glsl: """
            float hash(vec2 p) {
                vec3 q = fract(p.xyx * 0.1031);
                q += dot(q, q.yzx + 33.33);
                return fract((q.x + q.y) * q.z);
            }

            float noise(vec2 p) {
                vec2 cell = floor(p), f = smoothstep(0.0, 1.0, fract(p));
                return mix(mix(hash(cell), hash(cell + vec2(1.0, 0.0)), f.x),
                           mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), f.x), f.y);
            }

            vec4 shade(vec2 position, vec2 size, float time, float detail) {
                vec2 p = position / size.y * 4.0 + time;
                float sum = 0.0, weight = 0.5;
                for (int i = 0; i < int(detail); i++) {
                    sum += weight * noise(p);
                    p = mat2(1.6, 1.2, -1.2, 1.6) * p;
                    weight *= 0.5;
                }
                return vec4(pow(sum, 2.2), sum * sum, sum, 1.0);
            }
            """)

    private static let blur: Scene = Scene(
        name: "blur",
        metal: """
            [[stitchable]] half4 shade(float2 position, SwiftUI::Layer layer, float2 size, float time, float detail) {
                half4 sum = 0;
                float total = 0;
                for (int i = -int(detail); i <= int(detail); i++) {
                    float weight = exp(-2 * float(i * i) / (detail * detail));
                    sum += layer.sample(position + float2(time, 0.5) * i) * weight;
                    total += weight;
                }
                return sum / total;
            }
            """,
        glsl: """
            vec4 shade(vec2 position, vec2 size, float time, float detail) {
                vec4 sum = vec4(0.0);
                vec2 texel = 1.0 / size;
                float total = 0.0;
                for (int i = -int(detail); i <= int(detail); i++) {
                    float weight = exp(-2.0 * float(i * i) / (detail * detail));
                    sum += texture(layer, (position + vec2(time, 0.5) * float(i)) * texel) * weight;
                    total += weight;
                }
                return sum / total;
            }
            """)

    /// A ring and a ball that melt together, among pillars on a floor. Each ray takes up to 64 steps.
    static let rayMarcher: Scene = Scene(
        name: "ray marcher",
        metal: """
            float world(float3 p, float time) {
                float ring = length(float2(length(p.xy) - 1, p.z)) - 0.25;
                float ball = length(p - float3(sin(time), 0.3, cos(time))) - 0.5;
                float h = saturate(0.5 + (ball - ring) / 0.8);
                float pillars = length(fract(p.xz / 4) * 4 - 2) - 0.3;
                return min(mix(ball, ring, h) - 0.4 * h * (1 - h), min(pillars, p.y + 1.3));
            }

            [[stitchable]] half4 shade(float2 position, float2 size, float time, float detail) {
                float2 uv = (2 * position - size) / size.y;
                float3 eye = float3(0, 0.2, -3.5), ray = normalize(float3(uv.x, -uv.y, 1.5));
                float t = 0;
                for (int i = 0; i < 64; i++) {
                    float d = world(eye + ray * t, time);
                    if (d < 0.001) break;
                    t += d;
                }
                float3 p = eye + ray * t;
                float2 e = float2(0.01, 0);
                float3 normal = normalize(
                    float3(world(p + e.xyy, time), world(p + e.yxy, time), world(p + e.yyx, time)) - world(p, time));
                float3 light = float3(0.48, 0.64, -0.6);
                float shine = pow(max(dot(reflect(ray, normal), light), 0.0), 32.0);
                float3 color = float3(0.9, 0.5, 0.3) * (0.15 + saturate(dot(normal, light))) + shine;
                return half4(half3(mix(color, float3(0.6, 0.7, 0.9), smoothstep(2.0, 20.0, t))), 1);
            }
            """,
        glsl: """
            float world(vec3 p, float time) {
                float ring = length(vec2(length(p.xy) - 1.0, p.z)) - 0.25;
                float ball = length(p - vec3(sin(time), 0.3, cos(time))) - 0.5;
                float h = clamp(0.5 + (ball - ring) / 0.8, 0.0, 1.0);
                float pillars = length(fract(p.xz / 4.0) * 4.0 - 2.0) - 0.3;
                return min(mix(ball, ring, h) - 0.4 * h * (1.0 - h), min(pillars, p.y + 1.3));
            }

            vec4 shade(vec2 position, vec2 size, float time, float detail) {
                vec2 uv = (2.0 * position - size) / size.y;
                vec3 eye = vec3(0.0, 0.2, -3.5), ray = normalize(vec3(uv.x, -uv.y, 1.5));
                float t = 0.0;
                for (int i = 0; i < 64; i++) {
                    float d = world(eye + ray * t, time);
                    if (d < 0.001) break;
                    t += d;
                }
                vec3 p = eye + ray * t;
                vec2 e = vec2(0.01, 0.0);
                vec3 normal = normalize(
                    vec3(world(p + e.xyy, time), world(p + e.yxy, time), world(p + e.yyx, time)) - world(p, time));
                vec3 light = vec3(0.48, 0.64, -0.6);
                float shine = pow(max(dot(reflect(ray, normal), light), 0.0), 32.0);
                vec3 color = vec3(0.9, 0.5, 0.3) * (0.15 + clamp(dot(normal, light), 0.0, 1.0)) + shine;
                return vec4(mix(color, vec3(0.6, 0.7, 0.9), smoothstep(2.0, 20.0, t)), 1.0);
            }
            """)
}
