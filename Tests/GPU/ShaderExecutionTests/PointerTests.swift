import Metal
import Testing

struct PointerTests {
    @Test(arguments: probes) func reachesTheRightObject(_ probe: Probe) throws {
        try probe.run { gpu, encoder in
            encoder.setBuffer(try gpu.buffer((0..<16).map(Float.init)), offset: 0, index: 1)
            encoder.setBuffer(try gpu.buffer((100..<116).map(Float.init)), offset: 0, index: 2)
        }
    }

    private static let buffers: String = "device float *low [[buffer(1)]], device float *high [[buffer(2)]]"

    static let probes: [Probe] = [
        Probe(
            "aliasing references",
            declaring: """
                struct Pair { float a, b; };
                float both(thread float &x, thread float &y) { x = 1; y = 2; return x; }
                float seen(thread Pair &whole, const thread float &part) { whole.a = 9; return part; }
                float relay(thread float &x) { return both(x, x); }
                """,
            """
            float x = 0, list[3] = {}; Pair pair = {};
            CHECK(float2(both(x, x), relay(x)), 2, 2);
            CHECK(float2(both(pair.a, pair.b), seen(pair, pair.a)), 1, 9);
            CHECK(float2(both(list[V(1)], list[1]), both(list[V(0)], list[2])), 2, 1);
            int i = V(0); thread float &first = list[i]; i = 2; first = 7;
            CHECK(float2(list[0], list[2]), 7, 2);
            """),
        Probe(
            "pointers to locals",
            declaring: """
                void fill(thread float *p, int n) { while (n--) *p++ = n; }
                float sum(const float list[], int n) { float s = 0; for (auto p = list; p != list + n; ++p) s += *p; return s; }
                thread float *larger(thread float *a, thread float *b) { if (*a > *b) return a; return b; }
                void maybe(thread int *out) { if (out) *out = 4; }
                """,
            """
            float list[5] = {}, x = V(1.0), y = 2;
            fill(list + 1, V(3));
            CHECK(float4(list[0], list[1], list[2], sum(list, 5)), 0, 2, 1, 3);
            *larger(&x, &y) = 8;
            CHECK(float2(x, y), 1, 8);
            int n = 0; maybe(nullptr); maybe(&n);
            CHECK(int2(n, &list[4] - &list[V(1)]), 4, 3);
            float3 v = float3(1, 2, 3); ((thread float *)&v)[V(2)] = 6;
            CHECK(v, 1, 2, 6);
            """),
        Probe(
            "pointers into buffers",
            declaring: """
                struct Reader { const device float *at; float next() { return *at++; } };
                device float &middle(device float *list, int count) { return list[count / 2]; }
                """, taking: buffers,
            """
            device float *p = low + V(3); p += 2;
            CHECK(float3(*p, p[-1], p - low), 5, 4, 5);
            Reader reader = {high}; reader.next();
            CHECK(reader.next(), 101);
            middle(low, V(8)) = 50;
            CHECK(((device float4 *)low)[V(1)], 50, 5, 6, 7);
            CHECK(float3(*(device packed_float3 *)((device char *)high + V(20))), 105, 106, 107);
            ((device float4 *)low)[0].wy = float2(30, 10);
            CHECK(*(device float4 *)low, 0, 10, 2, 30);
            """),
        Probe(
            "pointers that change their buffer", taking: buffers,
            """
            CHECK((V(1) ? high : low)[2], 102);
            device float *from = low, *to = high;
            for (int i = 0; i < 3; i++) { to[0] = from[0] + 1; device float *old = from; from = to; to = old; }
            CHECK(float3(low[0], high[0], from[1]), 2, 3, 101);
            """),
        Probe(
            "pointers set through references",
            declaring: """
                struct View { device float *at; void aim(device float *to) { at = to; } };
                void pick(bool first, device float *a, device float *b, device float *thread &out) { if (first) out = a; else out = b + 1; }
                """, taking: buffers,
            """
            View view; view.aim(low + V(2));
            CHECK(*view.at, 2);
            view.aim(high);
            CHECK(*view.at, 100);
            device float *p = low; pick(V(false), low, high, p);
            CHECK(*p, 101);
            pick(V(true), low + 3, high, p);
            CHECK(*p, 3);
            """),
        Probe(
            "pointers cross the rows of an array",
            """
            float2 grid[2][2] = {{{0, 1}, {2, 3}}, {{4, 5}, {6, 7}}};
            thread float2 *cell = &grid[0][0];
            thread float *scalar = (thread float *)grid + V(7);
            CHECK(float4(cell[V(2)].y, *scalar, scalar[-5], &grid[1][1] - cell), 5, 7, 2, 3);
            threadgroup int plain; plain = -2;
            CHECK(atomic_fetch_add_explicit((threadgroup atomic_int *)&plain, 5, memory_order_relaxed), -2);
            CHECK(plain, 3);
            """),
        Probe(
            "indices are clamped", declaring: "constant float table[3] = {1, 2, 3};", taking: buffers,
            """
            float list[2] = {4, 5}; float2 v = float2(6, 7);
            CHECK(float4(table[V(99)], table[V(-5)], list[V(2u)], v[V(9)]), 3, 1, 5, 7);
            float3 colour = 1; colour[V(3)] = 5; colour[V(3)] += 5;
            CHECK(colour, 1, 1, 1);
            list[V(1000)] = 8; low[V(1000)] = 9; ((device packed_float3 *)low)[V(5)] = 9;
            CHECK(float3(list[1], low[V(1000)], low[15]), 8, 15, 15);
            """),
    ]
}
