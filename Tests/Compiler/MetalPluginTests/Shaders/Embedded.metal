#include <metal_stdlib>
#include "EmbeddedTint.h"

[[stitchable]] half4 embeddedFill(float2 position) {
    return half4(EMBEDDED_TINT, 1);
}
