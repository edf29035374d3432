import CoreGraphics
import SheenDisplay
import Testing

@testable import SheenText

@MainActor
struct CaretTests {
    /// The offsets that an arrow key visits until it can go no further.
    func walk(_ layout: PangoTextLayout, from start: Int, movingRight: Bool) -> [Int] {
        let steps = sequence(first: start) { offset in
            let next: Int = layout.offset(from: offset, movingRight: movingRight)
            return next == offset ? nil : next
        }
        return Array(steps.prefix(200))
    }

    func boundaries(of string: String) -> [Int] {
        string.reduce(into: [0]) { offsets, character in offsets.append((offsets.last ?? 0) + character.utf8.count) }
    }

    @Test(arguments: ["", "office", "e\u{301}👩‍👩‍👧🇯🇵!", "a\n\nb\r\nc\n", "one two three four five six"])
    func caretsStopAtEveryCharacter(string: String) {
        let text = layout(styled(string) { $0.runs[0].font.family = .serif }, width: 100)
        let offsets: [Int] = boundaries(of: string)
        #expect(walk(text, from: 0, movingRight: true) == offsets)
        #expect(walk(text, from: string.utf8.count, movingRight: false) == offsets.reversed())
        for offset in offsets {
            let caret: CGRect = text.caretRect(at: offset)
            #expect(text.offset(nearest: CGPoint(x: caret.minX, y: caret.midY)) == offset)
        }
    }

    @Test func rightToLeftTextAdvancesLeftward() {
        let string: String = "אבג\nדה"
        let text = layout(styled(string))
        #expect(walk(text, from: 0, movingRight: false) == boundaries(of: string))
        #expect(text.caretRect(at: 0).minX > text.caretRect(at: 2).minX)
        #expect(text.caretRect(at: 6).minX == 0)
    }

    @Test func selectionsSplitAtLinesAndDirections() {
        #expect(layout(styled("abאבגcd")).rects(covering: 1..<4).count == 2)
        let lines = layout(styled("ab\ncd"))
        let rects: [CGRect] = lines.rects(covering: 1..<4)
        #expect(rects.map(\.minX) == [lines.caretRect(at: 1).minX, 0])
        #expect(rects.map(\.minY) == [0, lines.caretRect(at: 3).minY])
        #expect(lines.rects(covering: 1..<1).isEmpty)
    }

    @Test func placesOutsideTheTextGoToItsEnds() {
        let text = layout(styled("ab\ncd"))
        #expect(text.caretRect(at: -5) == text.caretRect(at: 0))
        #expect(text.caretRect(at: .max) == text.caretRect(at: 5))
        #expect(text.offset(nearest: CGPoint(x: -CGFloat.infinity, y: -9)) == 0)
        #expect(text.offset(nearest: CGPoint(x: CGFloat.infinity, y: 900)) == 5)
    }
}
