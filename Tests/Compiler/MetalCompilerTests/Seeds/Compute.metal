#include <SwiftUI/SwiftUI_Metal.h>
using namespace metal;

template <typename T> struct Cursor {
    device T *at;
    explicit Cursor(device T *start) : at(start) {}
    device T &operator*() { return *at++; }
};

typedef struct { atomic_int least; uchar4 bins[8]; } Tally;

static void order(thread float &a, thread float &b) {
    if (a > b) { float t = a; a = b; b = t; }
}

kernel void sift(device float *values, device Tally &tally, threadgroup float *shared,
                 texture2d<float, access::read_write> image, array<texture3d<float>, 2> volumes,
                 uint2 at [[thread_position_in_grid]], ushort lane [[thread_index_in_threadgroup]]) {
    Cursor<float> cursor(values + at.x % 3);
    float window[3] = {*cursor, *cursor};
    thread float *p = lane & 1 ? window : &window[1];
    do order(p[0], window[lane]); while (++p != window + 2);
    shared[lane] = image.read(at).r + volumes[lane].read(uint3(at, 0)).g;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    atomic_fetch_min_explicit(&tally.least, as_type<int>(shared[0]), memory_order_relaxed);
    tally.bins[at.y].zx += uchar2(clz(at) << 2u);
    image.write(float4(window[0], -window[2], sizeof(Tally), 'a'), at);
}

[[stitchable]] half4 smear(float2 position, SwiftUI::Layer layer, device const float *taps, int count, float2x2 turn) {
    half4 sum;
    while (count-- > 0) sum += layer.sample(turn * position + taps[count]);
    return select(sum, half4(1), isnan(sum));
}
