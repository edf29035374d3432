import SheenViews
import Testing

@testable import SheenTextInput

private let family: String = "👨‍👩‍👧"

struct EditingModelTests {
    @Test(arguments: [family, "🇳🇴", "e\u{301}", "\r\n", "한"])
    func backspaceRemovesAWholeCharacter(character: String) {
        var model = EditingModel("a" + character, allowsLineBreaks: true)
        model.delete(to: model.text.characterBoundary(from: model.length, forward: false))
        #expect(model.text == "a")
    }

    @Test func selectionsSnapToCharactersAndStayInTheText() {
        var model = EditingModel("a" + family, allowsLineBreaks: false)
        model.select(SelectedRange(anchor: 4, head: 1000))
        #expect(model.selectedText == family)
        model.select(SelectedRange(anchor: -5, head: 1))
        #expect(model.selectedText == "a")
    }

    @Test func aCaretLeavesTheCharacterThatTypingJoined() {
        var model = EditingModel("\u{301}x", allowsLineBreaks: false)
        model.move(to: 0, extending: false)
        model.insert("e")
        #expect(model.selection.head == 3)
    }

    @Test func inputIsMadeFitForTheField() {
        var (line, page) = (EditingModel(allowsLineBreaks: false), EditingModel(allowsLineBreaks: true))
        line.insert("a\r\nb\u{0}\u{1B}c")
        page.insert("a\r\nb\tc")
        #expect(line.text == "a bc")
        #expect(page.text == "a\nb\tc")
    }

    @Test func undoGoesBackAWordAtATimeAndRedoReturns() {
        var model = EditingModel(allowsLineBreaks: false)
        for character in "one two" { model.insert(String(character)) }
        model.delete(to: 6)
        model.delete(to: 5)
        var texts: [String] = []
        for _ in 0..<4 {
            model.undo()
            texts.append(model.text)
        }
        #expect(texts == ["one two", "one ", "", ""])
        model.redo()
        #expect(model.text == "one ")
        model.insert("x")
        model.redo()
        #expect(model.text == "one x")
    }

    @Test func undoRestoresTheSelection() {
        var model = EditingModel("hello", allowsLineBreaks: false)
        model.select(SelectedRange(anchor: 1, head: 4))
        model.insert("-")
        model.undo()
        #expect(model.selectedText == "ell")
    }

    @Test(arguments: [
        ("abc", 1, "ABC", 1), ("abc", 3, "abcd", 4), ("a1bc", 2, "abc", 1), ("abc", 1, "abcd", 1), ("abc", 2, "", 0),
    ])
    func theCaretKeepsItsPlaceWhenTheAppChangesTheText(old: String, caret: Int, new: String, expected: Int) {
        var model = EditingModel(old, allowsLineBreaks: false)
        model.move(to: caret, extending: false)
        model.adopt(new, keepsHistory: true)
        #expect(model.selection == SelectedRange(caret: expected))
    }

    @Test func wordsHoldApostrophesAndDecimals() {
        let text = "don't pay 3.14, née"
        var stops = [0]
        for _ in 0..<4 { stops.append(text.wordBoundary(from: stops[stops.count - 1], forward: true)) }
        #expect(stops == [0, 5, 9, 14, 20])
        #expect(text.wordBoundary(from: 16, forward: false) == 10)
        #expect(text[offsets: text.word(around: 20)] == "née")
        #expect("".word(around: 3).isEmpty)
    }

    @Test func anySequenceOfEditsCanBeUndone() {
        var seed: UInt64 = 1
        func next(_ bound: Int) -> Int {
            seed = seed &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return Int(seed >> 33) % bound
        }
        let pieces = ["a", " ", "\n", family, "\u{301}", "\u{200D}", "🇳", "ש"]
        for _ in 0..<20 {
            var model = EditingModel("start", allowsLineBreaks: true)
            for _ in 0..<60 {
                let offset = next(model.length + 5) - 2
                switch next(5) {
                case 0: model.move(to: offset, extending: next(2) == 0)
                case 1: model.delete(to: offset)
                case 2: model.compose(pieces[next(pieces.count)], caret: offset)
                default: model.insert(pieces[next(pieces.count)])
                }
                let head = model.selection.head
                #expect(model.text.offset(of: model.text.characterIndex(at: head)) == head)
                #expect(ShownText(model, isSecure: true).string.allSatisfy { $0 == "•" })
            }
            for _ in 0..<60 { model.undo() }
            #expect(model.text == "start")
        }
    }
}
