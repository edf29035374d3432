import SheenImages
import SheenTesting
import SheenViews
import Testing

@testable import SheenPlayground

/// Red is `level`, green is `floor`, and blue is given.
private func flat(blue: String = "0", floor: String = "0.2") -> String {
    """
    [[stitchable]] half4 flat(float2 p, half4 c, float level = 0.4, float floor = \(floor)) {
        return half4(level, floor, \(blue), 1);
    }
    """
}

@MainActor struct PlaygroundTests {
    @Test func aDenseDisplayGetsAllItsPixels() throws {
        let stripes = "[[stitchable]] half4 stripes(float2 p, half4 c) { return half4(half3(int(p.x) % 2), 1); }"
        let bench = try Bench(stripes) { $0.size = nil }
        bench.host.scene.traits.scale = 2
        bench.host.update()
        let middle = try bench.host.find("Picture").center
        let picture = try bench.host.snapshot()
        #expect(abs(picture[middle].red - picture[middle.x + 0.5, middle.y].red) == 255)
    }

    @Test func eachKindOfInputGetsItsControl() throws {
        let bench = try Bench(
            """
            struct Look {
                float gain;  // How bright. range: 0...2, default: 0.4
                bool isBlue;
                float2 shift;  // range: 0...1, default: 0
                half4 tint;
                int count;
                float2 resolution;
            };
            fragment float4 look(constant Look &u [[buffer(0)]]) { return float4(u.gain, u.shift.y, u.isBlue, 1); }
            """)
        let host = bench.host
        #expect(try bench.color() == [102, 0, 0])
        #expect(host.contains("How bright") && host.findAll("Resolution").map(\.role) == ["text"])
        #expect(try host.find("Tint").role != "text")
        #expect(try host.find("Count", role: "slider").isEnabled)
        host.tap(at: try host.find("Gain", role: "slider").center)
        try host.tap("Is Blue")
        let pad = try host.find("Shift Pad")
        host.drag(from: pad.center, to: CGPoint(x: pad.center.x, y: pad.frame.maxY + 9))
        #expect(try bench.color() == [255, 255, 255])
        try host.tap("Undo")
        #expect(try bench.color() == [255, 0, 255])
    }

    @Test func aReloadKeepsChosenValuesAndTakesNewDefaults() throws {
        let bench = try Bench(flat())
        try bench.enter("0,8", in: "Level")
        try bench.edit(flat(blue: "1", floor: "0.6"))
        #expect(try bench.color() == [204, 153, 255])
        try bench.host.tap("Undo")
        #expect(try bench.color() == [102, 153, 255])
    }

    @Test func anErrorShowsOverTheLastGoodPicture() throws {
        let bench = try Bench(flat())
        try bench.edit(flat(blue: "oops"))
        #expect(bench.host.contains("Look.metal, line 4"))
        #expect(try bench.color() == [102, 51, 0])
        try bench.edit(flat(blue: "1"))
        #expect(!bench.host.contains("Look.metal, line 4"))
        #expect(try bench.color() == [102, 51, 255])
    }

    @Test func aShaderThatStartsBrokenGetsItsOptionsWhenMended() throws {
        let bench = try Bench(flat(blue: "oops")) { $0.values = [("level", [1])] }
        #expect(bench.host.contains("Look.metal, line 4"))
        try bench.edit(flat())
        #expect(try bench.color() == [255, 51, 0])
    }

    @Test func timeRunsPausesAndScrubsAndThePointerFollows() throws {
        let bench = try Bench(
            """
            [[stitchable]] half4 live(float2 p, half4 c, float2 size, float time, float2 touch) {
                return half4(time / 12.5, touch.x / size.x * 0.8, size.y / 500, 1);
            }
            """)
        let host = bench.host
        host.frameRate = 4
        host.advance(by: 2.5)
        try host.tap("Pause")
        let paused = try bench.color()
        #expect(45...51 ~= paused[0] && paused[1...] == [102, 51])
        #expect(host.settle())
        #expect(try bench.color() == paused)
        host.tap(at: try host.find("Time", role: "slider").center)
        let picture = try host.frame(of: "Picture")
        host.pointerMove(to: CGPoint(x: picture.minX + 25, y: picture.midY))
        #expect(try bench.color() == [102, 51, 51])
    }

    @Test func entryPointsAreChosenFromAMenu() throws {
        let bench = try Bench(flat() + "[[stitchable]] half4 white(float2 p, half4 c) { return half4(1); }")
        try bench.host.tap("Entry point")
        bench.host.settle()
        try bench.host.tap("white")
        bench.host.settle()
        #expect(try bench.color() == [255, 255, 255])
    }

    @Test func aDroppedPictureIsUsedAndABadOneIsReported() throws {
        let bench = try Bench("[[stitchable]] half4 same(float2 p, half4 c) { return c; }")
        try Bitmap(width: 4, height: 4, fill: SIMD4(10, 20, 30, 255)).writePNG(to: bench.url("in.png").path)
        let slot = try bench.host.find("View").center
        bench.host.drop([bench.url("in.png")], at: slot)
        bench.host.drop([try bench.write("no", to: "bad.png")], at: slot)
        #expect(try bench.color() == [10, 20, 30])
        #expect(bench.host.texts.contains { $0.hasPrefix("cannot decode") })
    }

    @Test func picturesAndPresetsAreSavedBesideTheShader() throws {
        let bench = try Bench(flat())
        try bench.enter("1", in: "Level")
        try bench.write("mine", to: "Look-1.png")
        try bench.host.tap("Save Picture")
        #expect(try Bitmap(contentsOfFile: bench.url("Look-2.png").path)[0, 0] == SIMD4(255, 51, 0, 255))
        try bench.host.tap("Presets")
        try bench.enter("bright", in: "Preset name")
        try bench.host.tap("Reset All")
        #expect(try bench.color() == [102, 51, 0])
        bench.host.drop([bench.url("Look.presets/bright.json")], at: try bench.host.find("Picture").center)
        #expect(try bench.color() == [255, 51, 0])
    }
}
