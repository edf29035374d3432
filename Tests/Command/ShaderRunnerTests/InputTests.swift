import MetalCompiler
import SheenImages
import SheenSupport
import Testing

@testable import ShaderRunner

struct InputTests {
    private let frame: ShaderFrame = ShaderFrame(size: PixelSize(width: 40, height: 20), time: 3, progress: 0.25)

    @Test func tellsMeaningsFromNamesAndTypes() throws {
        let cases: [(declaration: String, meaning: NumericInput.Meaning, value: [Double]?)] = [
            ("float u_time", .time, [3]), ("float timeScale", .plain, nil), ("float3 iResolution", .size, [40, 20, 1]),
            ("float2 cellSize", .plain, nil), ("float size", .plain, nil),
            ("float4 boundingRect", .bounds, [0, 0, 40, 20]),
            ("float ratio", .aspectRatio, [2]), ("float2 touchPoint", .pointer, [20, 10]),
            ("float amount", .progress, [0.25]),
            ("float viewHeight", .height, [20]), ("half4 ink", .color, nil), ("float isDark", .toggle, [0]),
            ("float2x2 turn", .plain, [1, 0, 0, 1]),
        ]
        let parameters = cases.map(\.declaration).joined(separator: ", ")
        let found = try inputs(of: "[[stitchable]] half4 aTransition(float2 p, \(parameters)) { return 0; }").numbers
        #expect(found.map(\.meaning) == cases.map(\.meaning))
        for (input, expected) in zip(found, cases) where expected.value != nil {
            #expect(input.value(in: frame) == expected.value)
        }
    }

    @Test func readsComments() {
        let cases: [(comment: String, range: ClosedRange<Double>?, value: [Double]?)] = [
            ("range: 0...10, default: 2", 0...10, [2]),
            ("default: -0.5, range: -1.0..<1.5", -1...1.5, [-0.5]),
            ("Anything from -2 to 2 is fine; start with 1.", -2...2, [1]),
            ("0 (off) up to 4 (harsh)", 0...4, nil),
            ("in [0, 255]. Defaults to float2(1, .5)", 0...255, [1, 0.5]),
            ("between 3 and 9", 3...9, nil),
            ("default: #FF0033", nil, [1, 0, 0.2]),
            ("default: true", nil, [1]),
            ("range: 9...1, default: 1e999", nil, nil),
        ]
        for (comment, range, value) in cases {
            let hints = CommentHints(comment)
            #expect(hints.range == range && hints.defaultValue == value, "\(comment)")
        }
    }

    @Test func takesWhatTheSourceStates() throws {
        let found = try inputs(
            of: """
                /// - Parameter pace: How fast. Keep it from 1 to 9;
                ///   try starting with 7.
                /// @param ink default: black
                [[stitchable]] half4 f(float2 p, float pace, half4 ink,
                    float2 resolution, float2 size,  // range: 1...5
                    float depth = 30) { return 0; }
                """
        ).numbers
        #expect(found.map(\.defaultValue) == [[7], [0, 0, 0, 1], [0.5, 0.5], [3, 3], [30]])
        #expect(found.map(\.range) == [1...9, 0...1, 0...1, 1...5, 0...60])
    }

    @Test func packsMembersAtMetalsOffsets() throws {
        let source = """
            struct Light { uchar level; short3 place; };
            struct Scene { bool isOn; Light lights[2]; };
            fragment half4 f(constant Scene &scene [[buffer(3)]]) { return 0; }
            """
        var arguments = ShaderArguments(try inputs(of: source))
        try arguments.set("scene", to: [1, 2, 3, 4, 5, 6, 7, 8, 9])
        try arguments.set("lights[1].place", to: [-1])
        try arguments.set("level", to: [999])
        let expected: [[UInt8]] = [
            [1, 0, 0, 0, 0, 0, 0, 0], [255, 0, 0, 0, 0, 0, 0, 0], [3, 0, 4, 0, 5, 0, 0, 0],
            [255, 0, 0, 0, 0, 0, 0, 0], [255, 255, 255, 255, 255, 255, 0, 0],
        ]
        #expect(arguments.buffers(for: frame) == [3: expected.flatMap { $0 }])
        #expect(throws: SheenError("buffer 3 has 1 byte, but 'scene.lights[0].level' starts at byte 8")) {
            try arguments.setBuffer("3", to: [0])
        }
    }

    @Test func packsByName() throws {
        let source = "struct S { half a; int b = 7; }; fragment half4 f(constant S &s) { return 0; }"
        guard case .buffer(_, let type, _, _)? = try renderer(for: source).entry.parameters.first?.role else {
            throw SheenError("the parameter is no buffer")
        }
        #expect(try type.packed(byName: ["a": [1]]) == [0, 0x3C, 0, 0, 7, 0, 0, 0])
        #expect(type.packed([-2, .nan]) == [0, 0xC0, 0, 0, 0, 0, 0, 0])
        #expect(throws: SheenError("there is no value for member 'a' of 'S'")) { try type.packed(byName: [:]) }
    }
}
