import SheenTesting
import Testing

@MainActor struct CodeTests {
    @Test func aStitchableFunctionBecomesAModifier() throws {
        let bench = try Bench(
            """
            [[stitchable]] float2 sway(
                float2 p, float2 size, float time, float2 touch, float speed, half4 tint = half4(0.25, 0, 0.5, 0.5)
            ) { return p; }
            """)
        try bench.enter("2.5", in: "Speed")
        try bench.host.tap("Copy as Swift")
        let expected = """
            import SwiftUI

            struct SwayEffect: ViewModifier {
                var pointer: CGPoint
                @State private var start: Date = Date()

                func body(content: Content) -> some View {
                    TimelineView(.animation) { timeline in
                        let time = timeline.date.timeIntervalSince(start)
                        content.visualEffect { [pointer] content, proxy in
                            content.distortionEffect(ShaderLibrary.sway(
                                .float2(proxy.size.width, proxy.size.height),  // size
                                .float(time),  // time
                                .float2(pointer.x, pointer.y),  // touch
                                .float(2.5),  // speed
                                .color(Color(red: 0.5, green: 0, blue: 1, opacity: 0.5))  // tint
                            ), maxSampleOffset: .zero)
                        }
                    }
                }
            }

            """
        #expect(bench.host.clipboard == expected)
    }

    /// `Pair` is 16 bytes in Metal, so `last` is at 16, where Swift alone would put it at 12.
    @Test func aBufferBecomesAStructWithItsLayout() throws {
        let bench = try Bench(
            """
            struct Pair { float2 a = float2(1, 2); float b = 3; };
            struct Look { Pair pair; int last = -4; };
            fragment float4 look(constant Look &u [[buffer(0)]]) { return float4(u.last); }
            """)
        try bench.host.tap("Copy as Swift")
        let expected = """
            /// Buffer 0 of `look`, laid out as Metal reads it.
            struct LookU {
                var pair_a: SIMD2<Float> = SIMD2(1, 2)
                var pair_b: Float = 3
                var padding12: (UInt8, UInt8, UInt8, UInt8) = (0, 0, 0, 0)
                var last: Int32 = -4
            }

            """
        #expect(bench.host.clipboard == expected)
    }
}
