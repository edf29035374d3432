import Metal
import Testing

struct BufferTests {
    @Test func aHalfThatIsClampedInALoopIsStoredAsAFloat() throws {
        let probe = Probe(
            "half", taking: "const device half *halves [[buffer(1)]], device float *stored [[buffer(2)]]",
            """
            for (int i = 0; i < V(3); i++) stored[nought] = saturate(float(halves[nought]));
            CHECK(stored[0], 1);
            """)
        try probe.run { gpu, encoder in
            encoder.setBuffers(
                [try gpu.buffer([Float16(2), 2]), try gpu.buffer([Float(0)])], offsets: [0, 0], range: 1..<3)
        }
    }

    @Test func pragmaPackLowersTheAlignmentOfMembers() throws {
        let declarations = """
            #pragma pack(push, 4)
            template <class T> struct Tight { float first; T rest; };
            enum class Mode { plain };
            #pragma pack(pop)
            struct Loose { float first; float4 rest; };
            """
        let probe = Probe(
            "pack", declaring: declarations, taking: "constant Tight<float4> *tight [[buffer(1)]]",
            """
            CHECK(float2(sizeof(Tight<float4>), sizeof(Loose)), 20, 32);
            CHECK(tight[V(1)].rest, 6, 7, 8, 9);
            """)
        try probe.run { gpu, encoder in encoder.setBuffer(try gpu.buffer((0..<10).map(Float.init)), offset: 0, index: 1)
        }
    }

    private static let mixed: String = """
        struct Mixed { bool flag; half h; packed_float3 packed; float3 wide; char2 small; ushort list[3]; float2x2 m; long big; };
        """

    /// The bytes of a `Mixed`, at the offsets that the specification gives.
    private static var mixedBytes: [UInt8] {
        var bytes = [UInt8](repeating: 0, count: 64)
        func put<Value>(_ values: [Value], at offset: Int) {
            values.withUnsafeBytes { bytes.replaceSubrange(offset..<offset + $0.count, with: $0) }
        }
        put([UInt8(1)], at: 0)
        put([UInt16(0xC100)], at: 2)
        put([Float(1), 2, 3, 4, 5, 6], at: 4)
        put([Int8(-7), 8], at: 32)
        put([UInt16(9), 10, 60000], at: 34)
        put([Float(11), 12, 13, 14], at: 40)
        put([Int64(-3) << 32], at: 56)
        return bytes
    }

    @Test(arguments: ["constant", "device"]) func readsAtMetalsOffsets(space: String) throws {
        let probe = Probe(
            "layout", declaring: Self.mixed, taking: "\(space) Mixed *all [[buffer(1)]]",
            """
            \(space) Mixed &m = all[V(1)];
            CHECK(float4(sizeof(Mixed), m.flag, m.h, m.big >> 32), 64, 1, -2.5, -3);
            CHECK(float3(m.packed) * 10 + m.wide, 14, 25, 36);
            CHECK(int4(int2(m.small), m.list[V(1)], m.list[2]), -7, 8, 10, 60000);
            Mixed copy = m;
            CHECK(copy.m[1], 13, 14);
            """)
        try probe.run { gpu, encoder in
            encoder.setBuffer(try gpu.buffer([UInt8](repeating: 0, count: 64) + Self.mixedBytes), offset: 0, index: 1)
        }
    }

    @Test func writesAtMetalsOffsets() throws {
        let gpu = try GPU()
        let source = """
            kernel void fill(device Mixed &m) {
                m = Mixed{true, -2.5, {1, 2, 3}, {4, 5, 6}, {-7, 8}, {9, 10, 60000}, float2x2(11, 12, 13, 14), -3L << 32};
            }
            """
        let buffer = try gpu.buffer([UInt8](repeating: 0, count: 64))
        try gpu.dispatch(gpu.library(Self.mixed + source).makeFunction(name: "fill")) {
            $0.setBuffer(buffer, offset: 0, index: 0)
        }
        #expect(buffer.values(UInt8.self) == Self.mixedBytes)
    }

    @Test func threadsWriteNeighbouringBytes() throws {
        let gpu = try GPU()
        let source = "kernel void count(device uchar *bytes, uint i [[thread_position_in_grid]]) { bytes[i] += i; }"
        let buffer = try gpu.buffer([UInt8](repeating: 200, count: 104))
        try gpu.dispatch(gpu.library(source).makeFunction(name: "count"), threads: 101, groupSize: 32) {
            $0.setBuffer(buffer, offset: 0, index: 0)
        }
        let expected: [UInt8] = (0..<104).map { $0 < 101 ? 200 &+ $0 : 200 }
        #expect(buffer.values(UInt8.self) == expected)
    }

    @Test func readsTenMegabytes() throws {
        let probe = Probe(
            "large", taking: "const device float *values [[buffer(1)]]", "CHECK(values[V(2621439)], 2621439);")
        var values = [Float](repeating: 0, count: 2_621_440)
        values[values.count - 1] = Float(values.count - 1)
        try probe.run { gpu, encoder in encoder.setBuffer(try gpu.buffer(values), offset: 0, index: 1) }
    }

    @Test func sharesMemoryWithinAThreadgroup() throws {
        let gpu = try GPU()
        let source = """
            void halve(threadgroup float *sums, uint i, uint stride) { if (i < stride) sums[i] += sums[i + stride]; }
            kernel void reduce(device float *totals, threadgroup float *sums [[threadgroup(0)]], uint id [[thread_position_in_grid]],
                               uint i [[thread_index_in_threadgroup]], uint group [[threadgroup_position_in_grid]],
                               uint size [[threads_per_threadgroup]]) {
                threadgroup float last[2][1];
                sums[i] = id;
                if (i == size - 1) last[1][0] = id;
                for (uint stride = size / 2; stride > 0; stride >>= 1) {
                    threadgroup_barrier(mem_flags::mem_threadgroup | mem_flags::mem_device);
                    halve(sums, i, stride);
                }
                if (i == 0) totals[group] = sums[0] + last[1][0] * 1000;
            }
            """
        let totals = try gpu.buffer([Float(0), 0])
        try gpu.dispatch(gpu.library(source).makeFunction(name: "reduce"), threads: 32, groupSize: 16) {
            $0.setBuffer(totals, offset: 0, index: 0)
            $0.setThreadgroupMemoryLength(64, index: 0)
        }
        #expect(totals.values(Float.self) == [15120, 31376])
    }

    @Test func atomicsCountEveryThread() throws {
        let gpu = try GPU()
        let source = """
            struct Tally { atomic_uint count; atomic_int least, most, winners, lock; atomic<float> sum; atomic_uint local; };
            kernel void tally(device Tally &t, uint i [[thread_position_in_grid]], uint lane [[thread_index_in_threadgroup]]) {
                threadgroup atomic_uint shared;
                if (lane == 0) atomic_store_explicit(&shared, 0, memory_order_relaxed);
                threadgroup_barrier(mem_flags::mem_threadgroup);
                atomic_fetch_add_explicit(&shared, 2, memory_order_relaxed);
                atomic_fetch_sub_explicit(&t.count, 1, memory_order_relaxed);
                atomic_fetch_min_explicit(&t.least, int(i) - 20, memory_order_relaxed);
                atomic_fetch_max_explicit(&t.most, int(i) - 20, memory_order_relaxed);
                atomic_fetch_add_explicit(&t.sum, 0.5, memory_order_relaxed);
                int free = 0;
                if (atomic_compare_exchange_weak_explicit(&t.lock, &free, 1, memory_order_relaxed, memory_order_relaxed))
                    atomic_fetch_add_explicit(&t.winners, 1, memory_order_relaxed);
                threadgroup_barrier(mem_flags::mem_threadgroup);
                atomic_fetch_or_explicit(&t.local, atomic_load_explicit(&shared, memory_order_relaxed), memory_order_relaxed);
            }
            """
        let tally = try gpu.buffer([Int32(100), 0, 0, 0, 0, 0, 0])
        try gpu.dispatch(gpu.library(source).makeFunction(name: "tally"), threads: 64, groupSize: 16) {
            $0.setBuffer(tally, offset: 0, index: 0)
        }
        #expect(tally.values(Int32.self) == [36, -20, 43, 1, 1, Int32(Float(32).bitPattern), 32])
    }

    @Test func functionConstantsChooseCodeAndArguments() throws {
        let gpu = try GPU()
        let source = """
            constant float2 scale [[function_constant(0)]];
            constant bool adds [[function_constant(1)]];
            constant bool usesExtra = is_function_constant_defined(adds) && adds;
            kernel void run(device float &out [[buffer(0)]], constant float &extra [[buffer(1), function_constant(usesExtra)]]) {
                out = scale.y;
                if (usesExtra) out += extra;
            }
            """
        for adds in [false, true] {
            let (constants, out) = (MTLFunctionConstantValues(), try gpu.buffer([Float(0)]))
            constants.setConstantValue([Float(2), 3], type: .float2, index: 0)
            if adds { constants.setConstantValue([true], type: .bool, index: 1) }
            try gpu.dispatch(gpu.library(source).makeFunction(name: "run", constantValues: constants)) {
                $0.setBuffer(out, offset: 0, index: 0)
                if adds { $0.setBuffer(try gpu.buffer([Float(10)]), offset: 0, index: 1) }
            }
            #expect(out.values(Float.self) == [adds ? 13 : 3])
        }
    }
}
