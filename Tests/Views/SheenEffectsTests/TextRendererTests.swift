import SheenEffects
import SheenTesting
import Testing

private struct Marked: TextAttribute {}

/// Draws each character by itself, and moves the marked ones.
private struct Shifting: TextRenderer {
    var animatableData: CGFloat = 0
    var inspect: (Text.Layout) -> Void = { _ in }

    func draw(layout: Text.Layout, in context: inout GraphicsContext) {
        inspect(layout)
        for slice in layout.flatMap(\.self).flatMap(\.self) {
            var copy: GraphicsContext = context
            if slice[Marked.self] != nil { copy.translateBy(x: animatableData, y: 0) }
            copy.draw(slice)
        }
    }
}

@MainActor
struct TextRendererTests {
    private let text: Text = Text("HI ").foregroundStyle(Color.pureRed) + Text("THE\nEND").customAttribute(Marked())

    @Test func theLayoutHasLinesRunsAndCharacters() throws {
        var (counts, box): ([[Int]], CGRect) = ([], .null)
        let host = show(
            text.textRenderer(
                Shifting {
                    counts = $0.map { $0.map(\.count) }
                    box = $0.reduce(.null) { $0.union($1.typographicBounds.rect) }
                }))
        _ = try host.snapshot()
        let frame: CGRect = try host.frame(of: "HI THE\nEND")
        #expect(counts == [[3, 3], [3]])
        #expect(abs(box.width - frame.width) <= 1 && abs(box.height - frame.height) <= 1)
    }

    @Test func charactersLandWhereTheTextHasThem() throws {
        let (plain, rendered) = (try show(text).snapshot(), try show(text.textRenderer(Shifting())).snapshot())
        #expect(rendered.countOfPixels(differingFrom: try show(EmptyView()).snapshot()) > 300)
        #expect(rendered.countOfPixels(differingFrom: plain, tolerance: 96) == 0)
    }

    @Test func aRendererAnimates() throws {
        let marked: Text = Text("A").customAttribute(Marked())
        let stepped = Stepped { step, _ in marked.textRenderer(Shifting(animatableData: CGFloat(step) * 40)) }
        stepped.step(wait: 0.5)
        let expected: Snapshot = try show(marked.offset(x: 20)).snapshot()
        #expect(try stepped.host.snapshot().countOfPixels(differingFrom: expected, tolerance: 96) == 0)
    }
}
