#include <metal_stdlib>

[[stitchable]] half4 sampleTint(float2 position, half4 color, float green) {
    return half4(0, green, 1, 1);
}
