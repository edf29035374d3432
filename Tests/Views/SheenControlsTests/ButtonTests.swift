import SheenControls
import SheenTesting
import Testing

@MainActor struct ButtonTests {
    let count: Model<Int> = Model(0)

    private var button: some View { Button("Go") { count.value += 1 } }

    @Test func actsOnClickSpaceAndReturn() throws {
        let host = TestHost { button }
        try host.tap("Go")
        host.press(keys: .tab, .space, .return)
        #expect(count.value == 3)
    }

    @Test func liftingElsewhereCancels() throws {
        let host = TestHost { button }
        host.drag(from: try host.find("Go").center, to: .zero)
        #expect(count.value == 0)
    }

    @Test func disabledTakesNoInput() throws {
        let host = TestHost { button.keyboardShortcut("g").disabled(true) }
        try host.tap("Go")
        host.press(keys: .tab, .space)
        host.press("g", modifiers: .control)
        #expect(count.value == 0)
        #expect(try !host.find("Go").isEnabled)
    }

    @Test func commandMeansControl() {
        let host = TestHost { button.keyboardShortcut("g") }
        host.press("g")
        host.press("g", modifiers: [.control, .shift])
        #expect(count.value == 0)
        host.press("g", modifiers: .control)
        #expect(count.value == 1)
    }

    @Test func defaultAndCancelActions() {
        let host = TestHost {
            Button("OK") { count.value += 1 }.keyboardShortcut(.defaultAction)
            Button("Cancel", role: .cancel) { count.value += 10 }.keyboardShortcut(.cancelAction)
        }
        host.press(keys: .return, .escape)
        #expect(count.value == 11)
    }

    @Test func repeatsWhileHeld() throws {
        let host = TestHost { button.buttonRepeatBehavior(.enabled) }
        host.pointerDown(at: try host.find("Go").center)
        host.advance(by: 0.75)
        host.pointerUp()
        host.advance(by: 1)
        #expect(count.value == 3)
    }

    private struct Telling: ButtonStyle {
        @Environment(\.isEnabled) private var isEnabled: Bool

        func makeBody(configuration: Configuration) -> some View {
            Text(verbatim: !isEnabled ? "off" : configuration.isPressed ? "down" : "up")
        }
    }

    @Test func styleSeesThePressAndTheEnvironment() throws {
        let host = TestHost { button.buttonStyle(Telling()).disabled(count.value > 0) }
        host.pointerDown(at: try host.find("up").center)
        #expect(host.texts == ["down"])
        host.pointerUp()
        #expect(host.texts == ["off"])
    }

    private struct Padded: PrimitiveButtonStyle {
        func makeBody(configuration: Configuration) -> some View {
            Button(configuration).padding(10)
        }
    }

    @Test func primitiveStyleHandsOnToTheOuterStyle() throws {
        let host = TestHost { button.buttonStyle(Padded()).buttonStyle(Telling()) }
        try host.tap("up")
        #expect(count.value == 1)
    }

    @Test func prominentButtonTakesTheTintAndShowsFocus() throws {
        let host = TestHost { button.buttonStyle(.borderedProminent).tint(Color(red: 0, green: 1, blue: 0)) }
        let frame = try host.frame(of: "Go")
        let (white, green) = (
            Snapshot.Pixel(red: 255, green: 255, blue: 255), Snapshot.Pixel(red: 0, green: 255, blue: 0)
        )
        #expect(try host.snapshot()[frame.minX + 4, frame.midY] == green)
        #expect(try host.snapshot()[frame.minX - 3, frame.midY] == white)
        host.press(.tab)
        #expect(try host.snapshot()[frame.minX - 3, frame.midY] != white)
    }

    @Test func fillsAListRowOnlyWhenAlone() throws {
        let host = TestHost {
            VStack {
                HStack { button }
                HStack {
                    Text("Name")
                    Button("Edit") {}
                }
                Color.red.overlay { Button("Over") {} }
            }
            .environment(\.controlContext, .listRow)
        }
        #expect(try host.frame(of: "Go").width == 400)
        #expect(try host.frame(of: "Edit").width < 50)
        #expect(try host.frame(of: "Over").width < 50)
    }

    @Test func iconOnlyLabelKeepsItsName() throws {
        let host = TestHost { Button("Add", systemImage: "plus") { count.value += 1 }.labelStyle(.iconOnly) }
        try host.tap("Add")
        #expect(count.value == 1)
        #expect(host.texts.isEmpty)
    }
}
