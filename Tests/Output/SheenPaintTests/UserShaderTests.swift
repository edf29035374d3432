import CoreGraphics
import SheenDisplay
import SheenSupport
import Testing

@MainActor
struct UserShaderTests {
    private let rotation: DisplayEffect = .shader(ShaderEffect(.colorEffect, call: call("rotateChannels")))
    private let size: CGSize = CGSize(width: 64, height: 64)

    private func failure(_ work: (any ShaderPreparer) throws -> Void) throws -> String {
        let shaders = try sharedPainter.get().shaders
        return "\(try #require(throws: (any Error).self) { try work(shaders) })"
    }

    @Test(arguments: [1, 2] as [CGFloat])
    func nestedEffectsWorkInTheirOwnPoints(scale: CGFloat) throws {
        let shift = ShaderEffect(
            .distortionEffect, call: call("shift", .floats([-6, 0]), bounds: frame(0, 0, 10, 10)),
            maxSampleOffset: CGSize(width: 6, height: 0))
        let smear = ShaderEffect(.layerEffect, call: call("smear"))
        let scene = box(0, 0, 10, 10, .red).with(rotation).with(.shader(shift)).at(20, 20).with(rotation).with(
            .shader(smear))
        let pixels = try render(scene.with(.opacity(0.5)), scale: scale)
        let unit = Int(scale)
        pixels.expect(18 * unit, 25 * unit, is: [0, 0, 128, 128])
        pixels.expect(13 * unit, 25 * unit, is: [0, 0, 64, 64])
        pixels.expect(27 * unit, 25 * unit, is: [0, 0, 0, 0])
    }

    @Test func effectsFollowTurnsAndClips() throws {
        let tinted = box(12, 12, 40, 40, .red).with(rotation)
        let turned = try render(tinted.transformed(turn(45)))
        turned.expect(32, 7, is: [0, 255, 0, 255])
        #expect(abs(turned.ink - 1600) < 16)
        #expect(abs(try render(tinted.clipped(to: .ellipse(frame(16, 16, 32, 32)))).ink - 256 * .pi) < 3)
    }

    @Test func aViewTallerThanAnyTextureDrawsItsVisiblePart() throws {
        let tall = group(box(0, 0, 64, 500_020, .red), box(0, 500_020, 64, 500_000, .blue))
        let effect = ShaderEffect(.layerEffect, call: call("smear", bounds: tall.inkBounds))
        let pixels = try render(tall.with(.shader(effect)).at(0, -500_000))
        pixels.expect(30, 18, is: [255, 0, 0, 255])
        pixels.expect(30, 21, is: [0, 0, 255, 255])
    }

    @Test func fillsColourShapesAndText() throws {
        let paint = Paint.shader(call("place", .boundingRect, bounds: frame(0, 0, 40, 20)), opacity: 1)
        try render(filled(.rect(frame(0, 0, 40, 20)), paint).at(10, 10), scale: 2).expect(
            60, 50, is: [129, 194, 0, 255])
        #expect(try lastFrame.offscreenPasses == 0)
        let ellipse = try render(filled(.ellipse(frame(0, 0, 40, 20)), paint).at(10, 10), scale: 2)
        ellipse.expect(60, 50, is: [129, 194, 0, 255])
        #expect(ellipse.alpha(21, 21) == 0)
        let shaded = try render(text("Ink", size: 30, .shader(call("solid", .color(.blue)), opacity: 1)))
        #expect(shaded.distance(to: try render(text("Ink", size: 30, .color(.blue)))) <= 1)
    }

    @Test func anOpaqueFillStillFades() throws {
        let fill = filled(.rect(frame(0, 0, 9, 9)), .shader(call("place", .floats([0, 0, 4.5, 4.5])), opacity: 0.5))
        try render(group(box(0, 0, 9, 9, .blue), fill)).expect(4, 4, is: [128, 128, 128, 255])
    }

    @Test func sinesAreAsExactAsTheirAngles() throws {
        let angles: [Float] = (0..<400).map { Float($0) * 0.0317 } + (0..<400).map { pow(1.038, Float($0)) }
        let cases = angles.flatMap { [$0, Float(sin(Double($0))), Float(cos(Double($0))), 1e-6 + 2 * $0.ulp] }
        let area = ShapeGeometry.rect(frame(0, 0, 32, 25))
        let verdicts = try render(filled(area, .shader(call("sines", .floatArray(cases)), opacity: 1)))
        #expect(verdicts.distance(to: try render(filled(area, .color(.white)))) == 0)
    }

    @Test func sinesStayWithinOne() throws {
        let area = ShapeGeometry.rect(frame(0, 0, 64, 64))
        let verdicts = try render(filled(area, .shader(call("peaks"), opacity: 1)))
        #expect(verdicts.distance(to: try render(filled(area, .color(.white)))) == 0)
    }

    @Test func arraysAndImagesReachTheShader() throws {
        let image = picture(width: 1, height: 1) { _, _ in [0, 0, 200, 255] }
        let mixture = call(
            "mixture", .floatArray([1, 1, 0.2]), .colorArray([.red, RGBA.green.opacity(0.5)]), .image(image))
        try render(filled(.rect(frame(0, 0, 9, 9)), .shader(mixture, opacity: 1))).expect(
            4, 4, is: [51, 128, 200, 255])
    }

    @Test(arguments: [
        (call("rotateChanels"), ShaderUse.colorEffect, "did you mean 'rotateChannels'?"),
        (
            call("smear"), .colorEffect,
            "is used as a colorEffect, 'half4 f(float2 position, half4 color, ...)', but it is a layerEffect"
        ),
        (call("shift"), .distortionEffect, "takes 1 argument, not 0: it expects (float2 by) and was given ()"),
        (
            call("shift", .floats([1])), .distortionEffect,
            "cannot take .float as 'by': it expects (float2 by) and was given (.float)"
        ),
    ])
    func aWrongCallIsReportedAndLeavesItsContent(wrong: ShaderCall, use: ShaderUse, message: String) throws {
        let reason = try failure { try $0.prepare(wrong, as: use) }
        #expect(reason.contains(message))
        let warnings = try Log.recording {
            try render(box(0, 0, 9, 9, .red).with(.shader(ShaderEffect(use, call: wrong)))).expect(
                4, 4, is: [255, 0, 0, 255])
        }
        #expect(warnings == [reason])
    }

    private func pass(_ input: ShaderPass.Input) -> ShaderPass {
        ShaderPass(ShaderProgram(vertex: function("strip"), fragment: function("show")), input: input)
    }

    @Test(arguments: [0, 8] as [CGFloat])
    func aPassGetsItsSizeAndInput(inset: CGFloat) throws {
        let floats: [Float] = [0.2, 0, 0, 0, 1, 1, 1]
        for input in [
            ShaderPass.Input.named(["time": [0.2], "tint": [1, 1, 1]]), .bytes(floats.withUnsafeBytes { Data($0) }),
        ] {
            let pixels = try render(
                item(.shaderPass(pass(input), size: CGSize(width: 40, height: 20))).at(inset, inset), scale: 2)
            pixels.expect(20, Int(inset) * 2 + 10, is: [67, 102, 51, 255])
            #expect(pixels.ink == 3200)
        }
    }

    @Test func aMissingMemberIsNamed() throws {
        #expect(try failure { try $0.prepare(pass(.named(["time": [0]]))) }.contains("member 'tint' of 'Input'"))
        #expect(try failure { try $0.prepare(pass(.bytes(Data(count: 5)))) }.contains("member 'tint' of 'Input'"))
    }

    private func screens(_ pass: TransitionPass) -> DisplayItem {
        let first = group(box(0, 0, 64, 64, .red), box(0, 0, 64, 8, .white), text("First").at(4, 20))
        return item(
            .transition(pass, from: first, to: group(box(0, 0, 64, 64, .blue), box(0, 60, 64, 4, .green)), size: size))
    }

    @Test(arguments: [nil, function("listed"), function("strip")])
    func aTransitionRunsOnItsDuration(vertex: FunctionReference?) throws {
        func scene(_ progress: Double) -> DisplayItem {
            screens(TransitionPass(fragment: function("wipe"), vertex: vertex, progress: progress, duration: 2))
        }
        guard case .transition(_, let first?, let second?, _) = scene(0).node.content else {
            throw SheenError("no screens")
        }
        #expect(try render(scene(0), scale: 2).distance(to: render(first, scale: 2)) <= 1)
        #expect(try render(scene(1), scale: 2).distance(to: render(second, scale: 2)) <= 1)
        let middle = try render(scene(0.25))
        middle.expect(15, 3, is: [0, 0, 255, 255])
        middle.expect(16, 3, is: [255, 255, 255, 255])
    }

    @Test func aTransitionWithYUpGetsPicturesToMatch() throws {
        var rise = TransitionPass(fragment: function("rise"), vertex: nil, progress: 0.5, duration: 1)
        let warnings = try Log.recording { try sharedPainter.get().shaders.prepare(rise) }
        #expect(warnings == ["'rise' was not given all its values, and gets size = 0.3"])
        rise.values = ["size": [0.5], "ration": [1]]
        #expect(try failure { try $0.prepare(rise) }.contains("did you mean 'ratio'?"))
        let refusals = try Log.recording { try render(screens(rise)).expect(9, 9, is: [0, 0, 255, 255]) }
        #expect(refusals.count == 1)
        rise.values = ["size": [0.5]]
        let pixels = try render(screens(rise))
        let column: [[Int]] = [3, 47, 48, 62].map { pixels[60, $0] }
        #expect(column == [[255, 255, 255, 255], [255, 0, 0, 255], [0, 0, 255, 255], [0, 255, 0, 255]])
    }
}
