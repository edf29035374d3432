import CoreGraphics
import Metal
import SheenDisplay
import SheenPaint
import Testing

@MainActor
struct ShadingTests {
    @Test func everyKindOfUserShaderHasAComputeFormThatDrawsTheSame() throws {
        let (size, square) = (CGSize(width: 40, height: 24), box(4, 4, 20, 12, .red))
        let program = ShaderProgram(vertex: function("strip"), fragment: function("show"))
        let wipes = [nil, function("listed")].map {
            TransitionPass(fragment: function("wipe"), vertex: $0, progress: 0.5, duration: 2)
        }
        let scenes: [DisplayItem] =
            [
                filled(.rect(frame(3, 2, 30, 20)), .shader(call("place", .boundingRect), opacity: 0.5)),
                square.with(.shader(ShaderEffect(.colorEffect, call: call("rotateChannels")))),
                square.with(.shader(ShaderEffect(.distortionEffect, call: call("shift", .floats([2.5, 1]))))),
                square.with(.shader(ShaderEffect(.layerEffect, call: call("smear")))),
                item(.shaderPass(ShaderPass(program, input: .named(["time": [0.2], "tint": [1, 1, 1]])), size: size)),
            ] + wipes.map { item(.transition($0, from: square, to: box(0, 0, 40, 9, .green), size: size)) }
        let computing = try makeSeparateDevice(shading: .compute)
        let painters = try [computing, makeSeparateDevice(shading: .fragment)].map(Painter.init)
        for scene in scenes {
            let pictures = try painters.map {
                Pixels(width: 40, bytes: try $0.image(of: scene, size: size, scale: 1, background: .blue).pixels)
            }
            #expect(pictures[0][10, 10] != [0, 0, 255, 255] || pictures[0][10, 5] != [0, 0, 255, 255])
            #expect(pictures[0].distance(to: pictures[1]) <= 1)
            #expect(computing.statistics.computedDraws == computing.statistics.drawCalls)
        }
    }
}
