import QuartzCore
import SheenSupport
import SheenTesting
import SwiftUI
import Testing

extension FocusedValues {
    @Entry fileprivate var fieldName: String?
    @Entry fileprivate var sceneName: String?
}

private struct FocusReport: View {
    @FocusedValue(\.fieldName) private var field: String?
    @FocusedValue(\.sceneName) private var scene: String?

    var body: some View { Text("\(field ?? "none") in \(scene ?? "none")") }
}

@Animatable
private struct Band: Shape {
    var width: CGFloat
    var corner: CGPoint = .zero
    @AnimatableIgnored var height: CGFloat
    var size: CGSize { CGSize(width: width, height: height) }

    func path(in rect: CGRect) -> Path { Path(CGRect(origin: corner, size: size)) }
}

private struct Dashed: _VariadicView_MultiViewRoot {
    func body(children: _VariadicView.Children) -> some View {
        ForEach(children) { child in
            child
            if child.id != children.last?.id { Text("-") }
        }
    }
}

@MainActor
struct CompositionTests {
    @Test func focusedValuesFollowTheKeyboard() throws {
        func form(_ scene: String) -> some View {
            VStack {
                FocusReport()
                ForEach(["A", "B"], id: \.self) { TextField($0, text: .constant("")).focusedValue(\.fieldName, $0) }
                Color.red.focusedSceneValue(\.sceneName, scene)
            }
        }
        let host = TestHost(form("one"))
        #expect(host.contains("none in one"))
        try host.tap("B")
        #expect(host.contains("B in one"))
        host.show(form("two"))
        #expect(host.contains("B in two"))
    }

    @Test func theAnimatableMacroMovesStoredVariablesOnly() {
        var band = Band(width: 10, height: 1)
        let goal = Band(width: 30, corner: CGPoint(x: 8, y: 4), height: 9)
        band.animatableData.interpolate(towards: goal.animatableData, amount: 0.25)
        #expect(band.path(in: .zero).boundingRect == CGRect(x: 2, y: 1, width: 15, height: 1))
    }

    @Test func containersSeeChildrenAndSections() {
        let tree = _VariadicView.Tree(Dashed()) { ForEach(0..<3) { Text("\($0)") } }
        #expect(TestHost(tree).texts == ["0", "-", "1", "-", "2"])
        let content = Group(content: {
            Text("loose")
            Section("Head") { ForEach(0..<2) { Text("\($0)") } }
        })
        let sections = ForEach(sections: content) { section in
            Text("\(section.content.count) under")
            section.header
        }
        #expect(TestHost(sections).texts == ["1 under", "2 under", "Head"])
    }

    @Test func sharingAnImageSavesANewFileEachTime() throws {
        let folder = try TemporaryFolder()
        let (place, star) = (URL(filePath: folder.path), Image(systemName: "star"))
        let host = TestHost(
            ShareLink(item: star, preview: SharePreview("A/B", image: star)).environment(\.sharingFolder) { place })
        for _ in 0..<2 { try host.tap("Share…") }
        #expect(try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted() == ["A-B 2.png", "A-B.png"])
        #expect(UIImage(contentsOfFile: folder.path + "/A-B.png") != nil)
    }

    @Test func pastingGivesTheClipboardsText() throws {
        var pasted: [String] = []
        let host = TestHost(PasteButton(payloadType: String.self) { pasted = $0 })
        host.clipboard = "fig"
        try host.tap("Paste")
        #expect(pasted == ["fig"])
    }

    @Test func glassLightensWhatLiesBehindItsShape() throws {
        let pixels: Snapshot = try picture(
            of: Color.black.overlay(Color.clear.frame(width: 60, height: 60).glassEffect()))
        #expect(pixels[50, 50].isNear(128, 128, 128) && pixels[22, 22].isNear(0, 0, 0))
    }

    @Test func sourceAtopTintsViewsAndNotTheWindow() throws {
        let pixels = try picture(of: Color.black.padding(30).overlay(Color.rgb(1, 0, 0).blendMode(.sourceAtop)))
        #expect(pixels[50, 50].isNear(255, 0, 0) && pixels[10, 10].isNear(255, 255, 255))
    }

    @Test func aCanvasDrawsWithCoreGraphics() throws {
        let canvas = Canvas { context, _ in
            context.translateBy(x: 50, y: 0)
            context.withCGContext { $0.fill(CGRect(x: 0, y: 0, width: 50, height: 20)) }
        }
        let pixels: Snapshot = try picture(of: canvas)
        #expect(
            pixels[75, 10].isNear(0, 0, 0) && pixels[25, 10].isNear(255, 255, 255)
                && pixels[75, 90].isNear(255, 255, 255))
    }

    @Test func compilingAheadReportsAWrongUse() async throws {
        let shader: Shader = ShaderLibrary(source: "[[stitchable]] half4 same(float2 p, half4 c) { return c; }").same()
        try await shader.compile(as: .colorEffect)
        await #expect(throws: (any Error).self) { try await shader.compile(as: .distortionEffect) }
    }

    @Test func shaderEffectsReachScrollViewsAndControls() throws {
        let library = ShaderLibrary(
            source: "[[stitchable]] half4 green(float2 p, half4 c) { return half4(0, c.a, 0, c.a); }")
        let views: [AnyView] = [
            AnyView(ScrollView { Color.red.frame(height: 500) }), AnyView(List { Text("Row") }),
            AnyView(Slider(value: .constant(0.5))),
        ]
        for view in views { #expect(try picture(of: view.colorEffect(library.green()))[50, 50].isNear(0, 255, 0)) }
    }

    @Test func aSpatialTransformProjectsOntoTheScreen() {
        var perspective: CATransform3D = CATransform3DIdentity
        perspective.m34 = -0.01
        let turned = ProjectionTransform(CATransform3DRotate(perspective, .pi / 6, 0, 1, 0))
        // (100, 50) turns to x = 100 cos 30° at z = -50, and so lies 1.5 times as far away.
        let point: CGPoint = CGPoint(x: 100, y: 50).applying(turned)
        #expect(abs(point.x - 100 * cos(.pi / 6) / 1.5) < 1e-9 && abs(point.y - 50 / 1.5) < 1e-9)
    }

    @Test func springsSettleAndPullAsTheyAreTold() {
        #expect(abs(Spring(settlingDuration: 2, dampingRatio: 0.5).settlingDuration - 2) < 1e-6)
        #expect(Spring(stiffness: 100, damping: 10).force(target: 3.0, position: 1, velocity: 5) == 150)
    }

    @Test func aListTakesBindingsToItsRowsAndAPlainSelection() throws {
        var (names, chosen) = (["a", "b"], "a")
        let rows = Binding(get: { names }, set: { names = $0 })
        try TestHost(List(rows, id: \.self) { $name in Button(name) { name += "!" } }).tap("b")
        let selection = Binding(get: { chosen }, set: { chosen = $0 })
        try TestHost(List(selection: selection) { Text("c").tag("c") }.tint(.red.gradient)).tap("c")
        #expect(names == ["a", "b!"] && chosen == "c")
    }

    @Test func coloursDescribeThemselves() {
        #expect([Color.red.description, Color.rgb(1, 0.2, 0).description] == ["red", "#FF3300FF"])
        #expect(Color.rgb(1, 0, 0).cgColor?.components == [1, 0, 0, 1] && Color.primary.cgColor == nil)
    }
}
