import CoreGraphics
import ShaderSources
import SheenDisplay

func function(_ name: String) -> FunctionReference { FunctionReference(library: .source(source), name: name) }

func call(_ name: String, _ arguments: ShaderCall.Argument..., bounds: CGRect = frame(0, 0, 64, 64)) -> ShaderCall {
    ShaderCall(function(name), arguments: arguments, bounds: bounds)
}

private let source: String = """
    #include <metal_stdlib>
    #include <SwiftUI/SwiftUI_Metal.h>
    using namespace metal;

    [[stitchable]] half4 rotateChannels(float2 position, half4 color) { return color.brga; }
    [[stitchable]] float2 shift(float2 position, float2 by) { return position - by; }
    [[stitchable]] half4 smear(float2 position, SwiftUI::Layer layer) {
        return (layer.sample(position - float2(2, 0)) + layer.sample(position + float2(2, 0))) / 2;
    }
    [[stitchable]] half4 place(float2 position, float4 bounds) { return half4(half2(position / bounds.zw), 0, 1); }
    [[stitchable]] half4 solid(float2 position, half4 color) { return color; }
    [[stitchable]] half4 sines(float2 position, device const float *cases, int count) {
        int i = 4 * (int(position.y) * 32 + int(position.x));
        float3 results = float3(sin(cases[i]), cos(cases[i]), -sin(float2(0, -cases[i])).y);
        return half4(half3(abs(results - float3(cases[i + 1], cases[i + 2], cases[i + 1])) <= cases[i + 3]), 1);
    }
    [[stitchable]] half4 peaks(float2 position) {
        float near = (position.y * 64 + position.x - 2048) * 4e-7;
        return half4(half3(abs(float3(sin(M_PI_2_F + near), cos(near), cos(M_PI_F + near))) <= 1), 1);
    }
    [[stitchable]] half4 mixture(float2 position, device const float *numbers, int count, device const half4 *colors,
                                 int colorCount, texture2d<half> image) {
        return half4(numbers[count - 1], colors[colorCount - 1].g, image.read(uint2(0, 0)).b, 1);
    }

    struct Corner { float4 position [[position]]; float2 uv; };
    struct Input { float time; float3 tint; };

    vertex Corner strip(uint index [[vertex_id]]) {
        float2 uv = float2(index & 1, index >> 1);
        return Corner { float4(uv.x * 2 - 1, 1 - uv.y * 2, 0, 1), uv };
    }
    fragment float4 show(Corner in [[stage_in]], constant float2 &size [[buffer(0)]], constant Input &input [[buffer(1)]]) {
        return float4(in.uv.y * input.tint.r, size.x / 100, input.time, 1);
    }

    vertex Corner listed(constant float3 *positions [[buffer(0)]], constant float2 *textureCoordinates [[buffer(1)]],
                         uint index [[vertex_id]]) {
        return Corner { float4(positions[index], 1), textureCoordinates[index] };
    }
    fragment float4 wipe(Corner in [[stage_in]], texture2d<float> from [[texture(0)]], texture2d<float> to [[texture(1)]],
                         sampler nearby [[sampler(0)]], constant float &timePassed [[buffer(0)]]) {
        return in.uv.x < timePassed / 2 ? to.sample(nearby, in.uv) : from.sample(nearby, in.uv);
    }
    fragment float4 rise(Corner in [[stage_in]], texture2d<float> from [[texture(0)]], texture2d<float> to [[texture(1)]],
                         constant float &size [[buffer(0)]], constant float &ratio [[buffer(1)]],
                         constant float &progress [[buffer(2)]]) {
        constexpr sampler smooth(filter::linear);
        float2 uv = float2(in.uv.x, 1 - in.uv.y);
        return uv.y < progress * size * ratio ? to.sample(smooth, uv) : from.sample(smooth, uv);
    }
    """
