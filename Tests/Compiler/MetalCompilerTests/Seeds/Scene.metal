#include <metal_stdlib>
using namespace metal;

#define SQUARE(x) ((x) * (x))
#if __METAL_VERSION__ >= 200
enum class Kind : uchar { ball, floor = 4 };
#endif

namespace scene {
struct Hit {
    float distance = 1e9;
    Kind kind;
    Hit closer(Hit other) const { return other.distance < distance ? other : *this; }
};

template <typename T, int N> T total(const thread array<T, N> &list) {
    T sum = 0;
    for (auto item : list) sum += item;
    return sum;
}
}

struct Uniforms { float4x4 view; packed_float3 light; half gain[3]; long seed; };
struct Vertex { float3 position [[attribute(0)]]; ushort2 cell [[attribute(1)]]; };
struct Varyings { float4 position [[position]]; float2 uv; uint id [[flat]]; };
constant bool isTinted [[function_constant(0)]];
constant float2 offsets[][2] = {{float2(0), {1, 0}}, {float2(0.5)}};

vertex Varyings place(Vertex in [[stage_in]], constant Uniforms &u [[buffer(1)]], uint id [[instance_id]]) {
    return {.position = u.view * float4(in.position, 1), .uv = float2(in.cell) + offsets[id][1], .id = id};
}

fragment half4 march(Varyings in [[stage_in]], constant Uniforms *u, texture2d<half> image, depth2d<float> shadow) {
    constexpr sampler smooth(filter::linear, address::clamp_to_zero, compare_func::less);
    auto ball = [&](float3 p) { return scene::Hit{length(p - u->light) - SQUARE(0.5), Kind::ball}; };
    scene::Hit hit;
    for (float t = 0; t < 8; t += hit.distance) {
        hit = ball(float3(in.uv, t)).closer({fmod(t, 2.0), Kind::floor});
        if (hit.distance < 1e-3) break;
    }
    switch (hit.kind) {
    case Kind::ball: discard_fragment();
    default: break;
    }
    array<half, 2> gains = {u->gain[in.id], half(u[1].seed >> 40)};
    half4 colour = image.sample(smooth, in.uv, bias(1)) * scene::total(gains);
    return isTinted ? colour.bgra : colour * shadow.sample_compare(smooth, dfdx(in.uv), pow(in.uv.x, 3));
}
