import SheenControls
import SheenTesting
import Testing

@MainActor struct FocusTests {
    private struct Fields: View {
        @FocusState private var field: Int?
        @State private var showsLast: Bool = true
        var first: Int?

        var body: some View {
            VStack {
                Text(verbatim: "at \(field ?? 0)")
                Button("One") { field = 2 }.padding().focused($field, equals: 1)
                Button("Two") { field = nil }.focused($field, equals: 2)
                if showsLast { Button("Three") { showsLast = false }.focused($field, equals: 3) }
            }
            .defaultFocus($field, first)
        }
    }

    @Test func stateFollowsTheKeyboardAndLeadsIt() {
        let host = TestHost { Fields() }
        host.press(.tab)
        #expect(host.contains("at 1"))
        host.press(.space)
        #expect(host.focusedLabel == "Two")
        host.press(.tab, modifiers: .shift)
        #expect(host.contains("at 1"))
        host.press(keys: .tab, .space)
        #expect(host.focusedLabel == nil)
    }

    @Test func stateResetsWhenItsViewGoes() {
        let host = TestHost { Fields(first: 3) }
        #expect(host.focusedLabel == "Three")
        host.press(.space)
        #expect(host.contains("at 0"))
    }

    @Test func keyPressWorksOnEitherSideOfFocusable() {
        let typed = Model("")
        let host = TestHost {
            Text("A").focusable().onKeyPress(characters: .letters) {
                typed.value += $0.characters
                return .handled
            }
            Text("B").onKeyPress(.space) {
                typed.value += "_"
                return .handled
            }.focusable()
        }
        host.press(keys: "x", .tab, "a", "1", .space)
        host.press("b", modifiers: .shift)
        host.press(keys: .tab, "c", .space)
        #expect(typed.value == "aB_")
    }
}
