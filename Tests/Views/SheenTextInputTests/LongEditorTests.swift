import SheenHosting
import SheenViews
import Testing

@testable import SheenTextInput

@MainActor
struct LongEditorTests {
    private final class CountingShaper: TextShaper {
        var count = 0

        func layout(_ text: StyledText, within limit: CGSize) -> any TextLayout {
            count += 1
            guard let shaper = Offscreen.services.textShaper else { preconditionFailure() }
            return shaper.layout(text, within: limit)
        }
    }

    private let shaper = CountingShaper()
    private let format = FieldLayout.Format(
        style: StyledText(runs: [StyledText.Run("", font: FontDescription(size: 17))]), width: 60, wraps: true,
        isMirrored: false)

    @Test func aKeyShapesOneParagraphOfThousands() {
        var text = String(repeating: "line\n", count: 3000)
        var layout = FieldLayout(text, format: format, shaper: shaper)
        shaper.count = 0
        text.insert("x", at: text.characterIndex(at: 7002))
        layout.update(to: text, shaper: shaper)
        #expect(shaper.count == 1 && layout.paragraph(at: 7002).range == 7000..<7005)
    }

    @Test func anyRunOfEditsGivesTheLayoutOfAFreshFieldAndCanBeUndone() {
        let pieces = ["", "\n", "é", "è", "a long line", "\n\n", "שלום\nx", ""]
        var model = EditingModel("one\ntwo\nthree", allowsLineBreaks: true)
        var layout = FieldLayout(model.text, format: format, shaper: shaper)
        var versions: [String] = []
        for step in 0..<120 {
            let (old, start) = (model.text, step * 7919 % (model.length + 1))
            model.select(SelectedRange(anchor: start, head: start + step % 5))
            let isEdit = !model.selection.isEmpty || !pieces[step % 8].isEmpty
            if pieces[step % 8].isEmpty {
                model.delete(to: model.selection.head, as: .single)
            } else {
                model.insert(pieces[step % 8], as: .single)
            }
            if isEdit { versions.append(old) }
            layout.update(to: model.text, shaper: shaper)
            let fresh = FieldLayout(model.text, format: format, shaper: shaper)
            let (kept, made) = (layout.paragraphs(from: 0, to: .infinity), fresh.paragraphs(from: 0, to: .infinity))
            #expect(kept.map(\.frame) == made.map(\.frame) && kept.map(\.range) == made.map(\.range))
            #expect(kept.map(\.layout.text) == made.map(\.layout.text) && layout.size == fresh.size)
        }
        for version in versions.reversed() {
            model.undo()
            #expect(model.text == version)
        }
    }
}
