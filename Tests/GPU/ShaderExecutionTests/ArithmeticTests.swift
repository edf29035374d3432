import Testing

/// Where GLSL's arithmetic differs from Metal's, and a naive translation goes wrong.
struct ArithmeticTests {
    @Test(arguments: probes) func computesAsMetalDoes(_ probe: Probe) throws { try probe.run() }

    static let probes: [Probe] = [
        Probe(
            "implicit conversions",
            """
            int i = V(2.9); uint u = V(3); half h = i; bool b = V(0.5);
            CHECK(i + u * 0.5 + h + b, 6.5);
            CHECK(V(7) / 2 * 1.0, 3);
            CHECK(V(-1) < V(1u), 0);
            CHECK(int(V(-2.9)), -2);
            CHECK(uint(V(-2.9)), 0);
            CHECK(V(true) + V(true), 2);
            i *= 1.75; u -= 4;
            CHECK(i, 3);
            CHECK(u == 0xFFFFFFFF, 1);
            CHECK(V(1) ? 2 : 0.5, 2);
            CHECK(!V(0.0) && V(3), 1);
            CHECK(half3(V(float4(1, 2, 3, 4))), 1, 2, 3);
            """),
        Probe(
            "names that GLSL reserves",
            declaring: """
                float mod(float a, float b) { return 100; }
                float distance(float a, float b, float c) { return a + b + c; }
                struct input { float output, gl_Position, a__b, a_b; };
                float main_(float in, float out) { return in - out; }
                """,
            """
            float in = 1, out = 2, sample = 3, texture = 4, gl_FragCoord = 5, __x = 6, é = 7, vec2 = 8;
            CHECK(in + out + sample + texture + gl_FragCoord + __x + é + vec2, 36);
            CHECK(mod(1, 2), 100);
            CHECK(distance(1, 2, 3) + distance(float2(0), float2(3, 4)), 11);
            input flat = {1, 2, 3, 4};
            CHECK(main_(flat.a_b, flat.a__b) + flat.gl_Position, 3);
            """),
        Probe(
            "locals start at zero", declaring: "struct S { float3 v; int list[200]; float2x2 m; };",
            """
            float x; int2 v; S s; float grid[3][2]; bool b;
            CHECK(x + s.v.z + s.list[V(150)] + s.m[1][1] + grid[V(2)][1] + b, 0);
            CHECK(v, 0, 0);
            float sum = 0;
            for (int i = 0; i < 3; i++) { float fresh; fresh += 1; sum += fresh; }
            CHECK(sum, 3);
            """),
        Probe(
            "fmod truncates",
            """
            CHECK(fmod(V(-5.5), 2.0), -1.5);
            CHECK(fmod(V(float2(5.5, -5.5)), -2), 1.5, -1.5);
            """),
        Probe(
            "scalars broadcast",
            """
            float3 v = V(2);
            CHECK(v, 2, 2, 2);
            CHECK(max(0, V(float2(-1, 3))), 0, 3);
            CHECK(pow(V(float2(2, 3)), 2), 4, 9);
            CHECK(mix(0, V(half2(2, 4)), 0.5), 1, 2);
            CHECK(step(V(float2(1, 3)), 2), 1, 0);
            CHECK(1 - V(uint2(1, 0)), 0, 1);
            CHECK(1 << V(int2(1, 3)), 2, 8);
            v.xz = 7;
            CHECK(v, 7, 2, 7);
            """),
        Probe(
            "smoothstep with reversed edges",
            """
            CHECK(smoothstep(V(1.0), V(0.0), V(0.25)), 0.84375);
            CHECK(smoothstep(1.0, 1.0, float2(0, 2) + nought), 0, 1);
            CHECK(isinf(V(1.0) / 0.0), 1);
            CHECK(smoothstep(V(0.0), V(1.0), V(float3(-1, 0.25, 2))), 0, 0.15625, 1);
            """),
        Probe(
            "pow of a negative base",
            """
            CHECK(pow(V(-2.0), V(2.0)), 4);
            CHECK(pow(V(-2.0), V(3.0)), -8);
            CHECK(pow(V(-2.0), V(-1.0)), -0.5);
            CHECK(pow(V(-2.0), V(-2.0)), 0.25);
            CHECK(pow(V(-1.0), V(21.0)), -1);
            CHECK(pow(V(0.0), V(0.0)), 1);
            CHECK(pow(V(float2(0, 9)), V(0.5)), 0, 3);
            CHECK(powr(V(2.0), 3), 8);
            float share = 0.7;
            CHECK(pow(V(-2.0), share * 10), -128);
            """),
        Probe(
            "integer division and rounding",
            """
            CHECK(V(int4(-7, 7, -7, 7)) % V(int4(3, -3, -3, 3)), -1, 1, -1, 1);
            CHECK(V(-7) % V(3), -1);
            CHECK(V(-7) / V(2), -3);
            CHECK(round(V(float4(0.5, -0.5, 2.5, 0.49999997))), 1, -1, 3, 0);
            CHECK(rint(V(float2(0.5, 1.5))), 0, 2);
            CHECK(V(-8) >> 1, -4);
            CHECK(1 << V(33), 2);
            int x = V(-7); x %= 4;
            CHECK(x, -3);
            """),
        Probe(
            "vector comparisons",
            """
            float3 a = V(float3(1, 2, 3));
            CHECK(a == 2, 0, 1, 0);
            CHECK(a != float3(1, 0, 3), 0, 1, 0);
            CHECK(a > 1 && a < 3, 0, 1, 0);
            CHECK(!(a >= 2) || a == 3, 1, 0, 1);
            CHECK((a > 1) ^ (a > 2), 0, 1, 0);
            CHECK(float2(all(a > 1), any(a > 2)), 0, 1);
            CHECK(select(int3(5), int3(9), a < 2), 9, 5, 5);
            CHECK(select(a, -a, V(true)), -1, -2, -3);
            """),
        Probe(
            "8- and 16-bit integers wrap",
            """
            uchar a = V(250); a += 10;
            CHECK(a, 4);
            char c = V(127); c++;
            CHECK(c, -128);
            ushort s = V(0); s--;
            CHECK(s, 65535);
            CHECK(s + s, 131070);
            CHECK(short(V(40000)), -25536);
            CHECK(V(uchar2(200, 3)) * uchar2(2), 144, 6);
            CHECK(~V(ushort2(0, 1)), 65535, 65534);
            CHECK(-V(uchar2(1, 0)), 255, 0);
            CHECK(V(char2(-128, 5)) - char2(1), 127, 4);
            CHECK(uchar(V(-1)) >> 4, 15);
            """),
        Probe(
            "64-bit integers",
            """
            ulong state = V(0x853c49e6748fea9bUL) * 6364136223846793005UL + 1442695040888963407UL;
            CHECK(ushort4(state >> 48, state >> 32, state >> 16, state), 503, 22397, 27213, 41870);
            long n = V(-5000000000L);
            CHECK(n / 1000000, -5000);
            CHECK(n % 7, -2);
            CHECK(n >> 32, -2);
            CHECK(float(n) / 1e9, -5);
            CHECK(int4(n < 0, n < -6000000000L, ulong(n) > 1, -n == 5000000000L), 1, 0, 1, 1);
            CHECK((ulong(V(0xFFFFFFFFu)) * 16 + 16) >> V(36), 1);
            CHECK((V(1UL) << V(40)) / (1UL << 38), 4);
            CHECK(long(V(-3e10)) / 1000000000, -30);
            CHECK(int3(max(n, 3L), abs(n) >> 32, as_type<uint2>(V(7UL << 32)).y), 3, 1, 7);
            float list[4] = {1, 2, 3, 4}, sum = 0;
            for (size_t i = 0; i < sizeof(list) / sizeof(list[0]); i++) sum += list[i];
            CHECK(sum, 10);
            """),
        Probe(
            "as_type",
            """
            CHECK(as_type<uint>(V(1.0f)) == 0x3F800000, 1);
            CHECK(as_type<float>(V(0x40400000)), 3);
            CHECK(as_type<uchar4>(V(0x04030201u)), 1, 2, 3, 4);
            CHECK(as_type<half2>(V(0xC0003C00u)), 1, -2);
            CHECK(as_type<ushort>(V(1.0h)), 15360);
            CHECK(as_type<int>(V(short2(-2, -1))), -2);
            CHECK(as_type<int2>(V(float2(0, 0))), 0, 0);
            """),
        Probe(
            "matrices",
            """
            float2x3 m = float2x3(float3(1, 2, 3), float3(4, 5, V(6.0)));
            CHECK(m * float2(1, 10), 41, 52, 63);
            CHECK(float3(1, 0, 1) * m, 4, 10);
            CHECK((transpose(m) * m)[1], 32, 77);
            float2x2 r = float2x2(1, 2, 3, 4); r *= float2x2(2); r[0].y = 5;
            CHECK(determinant(r), -14);
            float2 p = float2(1, 1); p *= r;
            CHECK(p, 7, 14);
            half2x2 h = half2x2(r * 0.5 + r);
            CHECK(h[V(1)], 9, 12);
            float3x3 braced = {{1, 0, 0}, {0, 2, 0}, {0, 0, 3}};
            CHECK(braced.columns[2].z, 3);
            """),
        Probe(
            "order of evaluation", declaring: "int next(thread int &n) { return ++n; }",
            """
            int n = V(0), list[4] = {};
            CHECK(int3(next(n), n++, next(n)), 1, 1, 3);
            n = 0; list[n++] = 5; list[n++] += 6;
            CHECK(int3(list[0], list[1], n), 5, 6, 2);
            bool skipped = n == 2 || ++n > 0; int chosen = n == 0 ? n++ : n--;
            CHECK(int3(skipped, chosen, n), 1, 2, 1);
            int a, b; a = b = (n += 2, n * 2);
            CHECK(int2(a, b), 6, 6);
            (n > 0 ? a : b) = 9;
            CHECK(int2(a, b), 9, 6);
            """),
        Probe(
            "hashes stay in range and spread out",
            """
            float low = 1, high = 0, mean = 0;
            for (int i = 1; i <= 1000; i++) {
                float h = fract(sin(V(12.9898) * i) * 43758.5453);
                low = min(low, h); high = max(high, h); mean += h / 1000;
            }
            CHECK(bool3(low >= 0 && low < 0.02, high <= 1 && high > 0.98, abs(mean - 0.5) < 0.05), 1, 1, 1);
            """),
        Probe(
            "reals become integers by saturating, and NaN becomes 0",
            """
            float nan = V(NAN);
            CHECK(float4(int(nan), uint(nan), short(nan), uchar(nan)), 0, 0, 0, 0);
            CHECK(long(nan) == 0 && ulong(nan) == 0, 1);
            CHECK(int4(V(float4(3e9, -3e9, INFINITY, -2.9))) == int4(INT_MAX, INT_MIN, INT_MAX, -2), 1, 1, 1, 1);
            CHECK(uint3(V(float3(5e9, -1, 3e9))) == uint3(UINT_MAX, 0, 3000000000u), 1, 1, 1);
            CHECK(char2(V(float2(300, -1e20))), 127, -128);
            CHECK(bool3(long(V(1e30)) == 0x7FFFFFFFFFFFFFFF, ulong(long(V(-1e30))) == 1ul << 63, ulong(V(1e30)) == ~0ul), 1, 1, 1);
            """),
    ]
}
