import SheenTesting
import SwiftUI
import Testing

@Observable private final class Model {
    var fired: [String] = []
    var text = "one two"
    var showsSheet = false
}

@MainActor private let shared = Model()

private struct Editor: App {
    private struct Content: View {
        @Bindable var model = shared

        var body: some View {
            TextField("Text", text: $model.text).sheet(isPresented: $model.showsSheet) { Text("Sheet") }
        }
    }

    var body: some Scene {
        WindowGroup { Content() }
            .commands {
                CommandMenu("Tools") {
                    Menu("More") { Button("Deep") { shared.fired.append("deep") }.keyboardShortcut("d") }
                }
                CommandGroup(replacing: .appTermination) { Button("Leave") {} }
            }
            .commands { CommandGroup(before: .help) { Button("Tips") {} } }
    }
}

@MainActor
struct MenuTests {
    @Test func aWideWindowHasABarAndANarrowOneItsShortcuts() throws {
        let wide = TestHost(AppRoot(Editor()), size: CGSize(width: 800, height: 500))
        #expect(wide.texts == ["File", "Edit", "Tools", "Help"])
        try wide.tap("File")
        wide.settle()
        #expect(wide.contains("Leave") && !wide.contains("Quit"))
        wide.pointerMove(to: try wide.find("Help").center)
        #expect(wide.contains("Tips") && !wide.contains("Leave"))

        let narrow = TestHost(AppRoot(Editor()))
        #expect(narrow.texts == [])
        narrow.press("d", modifiers: .control)
        shared.showsSheet = true
        narrow.settle()
        narrow.press("d", modifiers: .control)
        shared.showsSheet = false
        #expect(shared.fired == ["deep", "deep"])
    }

    @Test func shortcutsWorkInAClosedMenuAndOnShiftedSigns() {
        let model = Model()
        let host = TestHost(
            Menu("Menu") {
                Button("Help") { model.fired.append("?") }.keyboardShortcut("?")
                Button("Off") { model.fired.append("off") }.keyboardShortcut("o").disabled(true)
            })
        host.press("/", modifiers: .control)
        host.press("o", modifiers: .control)
        #expect(model.fired == [])
        host.press("/", modifiers: [.control, .shift])
        var german = KeyEvent(.down, key: "ß", modifiers: [.control, .shift])
        german.shiftedKey = "?"
        host.send(.key(german))
        #expect(model.fired == ["?", "?"])
    }

    @Test func aFieldsMenuActsOnItsSelection() throws {
        let model = Model()
        let host = TestHost(
            TextField("Text", text: Bindable(model).text).padding(), size: CGSize(width: 400, height: 600))
        try host.tap("Text")
        host.press(.leftArrow, modifiers: [.control, .shift])
        host.tap(at: try host.find("Text").center, with: .secondaryButton)
        host.settle()
        try host.tap("Cut")
        host.settle()
        host.type("2")
        #expect(host.clipboard == "two" && model.text == "one 2")
    }

    @Test func keysOnTheScreenFollowTheFieldAndTakeTheSafeArea() throws {
        let model = Model()
        model.text = ""
        let host = TestHost(
            Group {
                VStack {
                    TextField("Number", text: .constant("")).keyboardType(.numberPad)
                    Spacer()
                    TextField("Text", text: Bindable(model).text).submitLabel(.go).onSubmit { model.fired.append("go") }
                }
                OnScreenKeyboard(isWanted: { true }, heightDidChange: { _ in })
            }, size: CGSize(width: 400, height: 700))
        try host.tap("Text")
        #expect(try host.frame(of: "Text").maxY == 700 - 228)
        for key in ["H", "i", "x", "Delete", "123", "!", "go"] { try host.tap(key) }
        #expect(model.text == "Hi!" && model.fired == ["go"])
        try host.tap("Number")
        #expect(host.contains("7") && !host.contains("ABC"))
        #expect(try host.frame(of: "Text").maxY == 700 - 228)
        try host.tap("Hide keyboard")
        #expect(try host.frame(of: "Text").maxY == 700)
    }

    @Test(arguments: [
        (ScrollDismissesKeyboardMode.automatic, 100.0, true), (.never, 400, false), (.interactively, 100, false),
        (.interactively, 400, true),
    ])
    func draggingAScrollViewHidesTheKeys(mode: ScrollDismissesKeyboardMode, distance: Double, hides: Bool) throws {
        let host = TestHost(
            ZStack {
                ScrollView { TextField("Text", text: .constant("")) }.scrollDismissesKeyboard(mode)
                OnScreenKeyboard(isWanted: { true }, heightDidChange: { _ in })
            }, size: CGSize(width: 400, height: 700))
        try host.tap("Text")
        host.drag(from: CGPoint(x: 200, y: 200), to: CGPoint(x: 200, y: 200 + distance))
        #expect(host.contains("space") != hides)
    }
}
