import SheenTesting
import SwiftUI
import Testing

private final class Counter: ObservableObject {
    @Published var count = 0
}

private struct CountReader: View {
    @FocusedObject private var counter: Counter?

    var body: some View { Text("Count \(counter?.count ?? -1)") }
}

private struct Padded: ViewModifier {
    let length: CGFloat

    func body(content: Content) -> some View { content.padding(.leading, length) }
}

private struct PaddedByLines: EnvironmentalModifier {
    func resolve(in environment: EnvironmentValues) -> some ViewModifier {
        Padded(length: CGFloat(environment.lineLimit ?? 0)).animation(nil)
    }
}

@MainActor
struct RareSpellingTests {
    @Test func resourcesAreTitles() {
        let name: LocalizedStringResource = "**Sun** \(3)"
        let view = NavigationStack {
            List {
                Section(name) {
                    Label(name, systemImage: "star")
                    Button(name, systemImage: "star") {}
                    Toggle(name, isOn: .constant(true))
                    LabeledContent(name, value: "1")
                    Text("Say \(name)")
                }
            }
            .navigationTitle(name)
        }
        let host = TestHost(view, size: CGSize(width: 400, height: 600))
        #expect(host.texts.contains("SUN 3") && host.texts.contains("Say Sun 3"))
        #expect(host.findAll("Sun 3", role: "button").count == 1)
        #expect(host.findAll("Sun 3", role: "heading").count > 0)
    }

    @Test func aJoinedTextIsSpokenByItsLabels() {
        #expect(TestHost(Text("5") + Text("★").accessibilityLabel(" stars")).texts == ["5 stars"])
    }

    @Test func anyShapeCanBeFilled() throws {
        let shape: any Shape = Rectangle()
        let filled: any View = shape.fill(Color.rgb(0, 1, 0))
        #expect(try picture(of: AnyView(filled))[50, 50].isNear(0, 255, 0))
    }

    @Test func aModifierResolvesInItsEnvironment() throws {
        let view = Text("A").modifier(PaddedByLines()).lineLimit(17).frame(maxWidth: .infinity, alignment: .leading)
        #expect(try TestHost(view).frame(of: "A").minX == 17)
    }

    @Test func aFocusedObjectIsWatched() {
        let counter = Counter()
        let host = TestHost(VStack { CountReader() }.focusedSceneObject(counter))
        host.settle()
        counter.count = 2
        host.settle()
        #expect(host.texts == ["Count 2"])
    }

    @Test func anInverseCurveUndoesItsCurve() {
        for curve in [UnitCurve.easeIn, .circularEaseOut] {
            #expect(abs(curve.inverse.value(at: curve.value(at: 0.3)) - 0.3) < 1e-5)
            #expect(curve.inverse.inverse == curve)
        }
    }

    @Test func anAnimationCanCompleteEarly() {
        let counter = Counter()
        let host = TestHost(CountReader().focusedSceneObject(counter))
        var isComplete = false
        withAnimation(
            .linear(duration: 2).logicallyComplete(after: 0.5), { counter.count = 1 }, completion: { isComplete = true }
        )
        host.advance(by: 0.3)
        #expect(!isComplete)
        host.advance(by: 0.4)
        #expect(isComplete)
    }

    @Test func capitalsCanBeSmall() throws {
        func width(_ font: Font) throws -> CGFloat { try TestHost(Text("HHHH").font(font)).frame(of: "HHHH").width }
        #expect(try width(.body.uppercaseSmallCaps()) < width(.body) - 2)
    }

    @Test func aRendererTellsOfChanges() {
        let renderer = ImageRenderer(content: Color.red.frame(width: 4, height: 4))
        var changes = 0
        let subscription = renderer.objectWillChange.sink { changes += 1 }
        renderer.render(rasterizationScale: 2) { _, _ in }
        renderer.scale = 3
        #expect(changes == 1)
        subscription.cancel()
    }
}
