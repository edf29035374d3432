import SheenControls
import SheenTesting
import SheenTextInput
import SheenViews
import Testing

@MainActor
struct TextFieldTests {
    private let text: Shared<String> = Shared("")

    private func field(_ initial: String) -> TestHost {
        text.value = initial
        let host = TestHost(corner: TextField("Name", text: text.binding))
        host.focusField()
        return host
    }

    @Test func aClickAndTypingWriteTheBinding() throws {
        let host = TestHost(corner: TextField("Name", text: text.binding))
        #expect(host.runs.map(\.string) == ["Name"])
        try host.tap("Name")
        host.type("Ada")
        #expect(text.value == "Ada")
        #expect(try host.find("Name").value == "Ada")
        text.value = "Grace"
        host.type("!")
        #expect(text.value == "Grace!")
    }

    @Test func keysSelectCutPasteAndUndo() {
        let host = field("one two three")
        host.press(.leftArrow, modifiers: [.control, .shift])
        #expect(host.copied == "three")
        host.press("x", modifiers: .control)
        host.press(.home)
        host.press("v", modifiers: .control)
        #expect(text.value == "threeone two ")
        host.press(.delete, modifiers: .control)
        #expect(text.value == "one two ")
        host.press("z", modifiers: .control)
        #expect(text.value == "threeone two ")
        host.press("z", modifiers: [.control, .shift])
        #expect(text.value == "one two ")
    }

    @Test func theMouseSelectsCharactersWordsAndAll() throws {
        let host = field("one two three")
        let layout = try #require(host.layouts.first)
        func point(_ offset: Int) -> CGPoint { CGPoint(x: layout.caretRect(at: offset).minX, y: 10) }
        host.drag(from: point(1), to: point(6))
        #expect(host.copied == "ne tw")
        host.tap(at: point(9), modifiers: .shift)
        #expect(host.copied == "ne two t")
        let copies = (0..<3).map { _ in
            host.tap(at: point(5))
            return host.copied
        }
        #expect(copies == [nil, "two", "one two three"])
    }

    @Test func compositionIsShownButNotWrittenUntilCommitted() {
        let host = field("a")
        host.compose("ni")
        host.press(.delete)
        #expect(text.value == "a")
        #expect(host.runs.map(\.string) == ["ani"])
        host.type("に")
        #expect(text.value == "aに")
        #expect(host.runs.map(\.string) == ["aに"])
    }

    @Test func rightToLeftTextStartsAtTheRightAndArrowsMoveOnScreen() {
        let host = field("שלום")
        host.press(.home)
        #expect(abs(host.caret.minX - 300) < 1)
        host.press(.leftArrow, modifiers: .shift)
        #expect(host.copied == "ש")
    }

    @Test func aLongLineScrollsToItsCaret() {
        let host = field(String(repeating: "wide ", count: 40))
        #expect(abs(host.caret.minX - 300) < 1)
        host.press(.home)
        #expect(host.caret.minX == 0)
    }

    @Test func theCaretBlinksAndThenRests() {
        let host = field("a")
        let lit = host.drawn.count
        host.advance(by: 0.6)
        #expect(host.drawn.count == lit - 1)
        #expect(host.settle())
        #expect(host.drawn.count == lit)
    }

    @Test func aBindingMayRefuseOrChangeWhatIsTyped() {
        let digits = Binding(get: { text.value }, set: { text.value = $0.filter(\.isNumber) })
        let host = TestHost(corner: TextField("Code", text: digits))
        host.focusField()
        host.type("1a2")
        #expect(host.runs.map(\.string) == ["12"])
    }

    @Test func undoNeverBringsBackTheTextOfAnotherValue() {
        let host = field("first")
        host.type("!")
        host.advance(by: 1)
        text.value = "second"
        host.press("z", modifiers: .control)
        #expect(text.value == "second")
    }

    @Test func returnReachesTheActionsInScope() {
        let log = Shared<[String]>([])
        let inner = TextField(
            "A", text: text.binding, onEditingChanged: { log.value.append("editing \($0)") },
            onCommit: { log.value.append("commit") }
        )
        .onSubmit { log.value.append("inner") }
        .onSubmit(of: .search) { log.value.append("search") }
        let host = TestHost(corner: inner.submitScope().onSubmit { log.value.append("outer") })
        host.focusField()
        host.press(.return)
        #expect(log.value == ["editing true", "commit", "inner"])
    }

    @Test func aFormattedValueKeepsTheDraftUntilEditingEnds() throws {
        let number = Shared(5.0)
        let host = TestHost(
            corner: TextField("Sum", value: number.binding, format: .number.locale(Locale(identifier: "en_US"))))
        host.press(.tab)
        host.type("1200.")
        #expect(number.value == 1200)
        #expect(try host.find("Sum").value == "1200.")
        host.press("a", modifiers: .control)
        host.type("x")
        host.press(.return)
        #expect(try host.find("Sum").value == "1,200")
    }

    @Test func optionalValuesAndFormatters() {
        let (optional, whole) = (Shared<Int?>(3), Shared(7))
        let host = TestHost(
            corner: VStack {
                TextField("A", value: optional.binding, format: .number)
                TextField("B", value: whole.binding, formatter: NumberFormatter())
            })
        #expect(host.views.map(\.value) == ["3", "7"])
        host.press(.tab)
        host.press(.delete)
        host.press(.tab)
        host.type("42")
        #expect(optional.value == nil)
        #expect(whole.value == 42)
    }

    @Test func aSecureFieldShowsAndCopiesNothing() throws {
        let host = TestHost(corner: SecureField("Password", text: text.binding))
        host.focusField()
        host.type("é👍c")
        host.press(.leftArrow)
        host.press(.delete)
        #expect(text.value == "éc")
        #expect(try host.find("Password").value == "••")
        host.press("a", modifiers: .control)
        #expect(host.copied == nil)
    }

    @Test func aVerticalFieldGrowsWithinItsLineLimit() throws {
        let host = TestHost(corner: TextField("Note", text: text.binding, axis: .vertical).lineLimit(2...3))
        host.focusField()
        let heights = try (0..<4).map { _ in
            defer { host.press(.return) }
            return Int(try host.frame(of: "Note").height / 20)
        }
        #expect(heights == [2, 2, 3, 3])
    }

    @Test func anEditorMovesByLinesAndKeepsItsColumn() {
        text.value = "abcdef\nab\nabcdef"
        let host = TestHost(corner: TextEditor(text: text.binding))
        host.focusField()
        host.press(.upArrow)
        host.press(.upArrow)
        host.type("!")
        host.press(.rightArrow)
        host.press(.end, modifiers: .shift)
        #expect(host.copied == "ab")
        #expect(text.value == "abcdef!\nab\nabcdef")
    }

    @Test func anEditorDrawsOnlyWhatIsInViewAndScrolls() {
        text.value = (0..<500).map(String.init).joined(separator: "\n")
        let host = TestHost(corner: TextEditor(text: text.binding))
        #expect(host.layouts.count < 12)
        host.focusField()
        #expect(host.runs.last?.string == "499")
        host.scroll(at: CGPoint(x: 50, y: 50), by: CGSize(width: 0, height: -100_000))
        #expect(host.runs.first?.string == "0")
    }

    @Test func aDisabledFieldTakesNothing() throws {
        let host = TestHost(corner: TextField("Name", text: text.binding).disabled(true))
        try host.tap("Name")
        host.type("x")
        #expect(text.value.isEmpty)
    }

    @Test func focusStateMovesTheKeyboard() {
        struct Form: View {
            @FocusState private var isSecond: Bool
            let text: Binding<String>

            var body: some View {
                TextField("A", text: .constant("")).onSubmit { isSecond = true }
                TextField("B", text: text).textFieldStyle(.roundedBorder).focused($isSecond)
            }
        }
        text.value = "a"
        let host = TestHost(Form(text: text.binding))
        host.press(.tab)
        host.press(.return)
        host.type("b")
        #expect(text.value == "ab")
    }

    @Test func anAppsOwnStyleWrapsTheField() throws {
        struct Padded: TextFieldStyle {
            func _body(configuration: TextField<Self._Label>) -> some View { configuration.padding(10) }
        }
        let host = TestHost(
            corner: TextField("A", text: text.binding).textFieldStyle(Padded()).textFieldStyle(.roundedBorder))
        #expect(try host.frame(of: "A") == CGRect(x: 10, y: 10, width: 280, height: 34))
    }

    @Test func aRedactedFieldDrawsNoText() {
        let field = TextField("PIN", text: .constant("4711"))
        #expect(TestHost(corner: field).runs.map(\.string) == ["4711"])
        let hidden = TestHost(corner: field.privacySensitive().redacted(reason: .privacy))
        #expect(hidden.runs.isEmpty && hidden.drawn.count == 1)
    }

    @Test func returnEndsEditingOnADevice() throws {
        let text = Shared("")
        let host = try TestHost(TextField("Name", text: text.binding), device: "iPhone 16")
        host.focusField()
        host.type("a")
        host.press(.return)
        host.type("b")
        #expect(text.value == "a")
    }
}
