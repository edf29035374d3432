import SheenControls
import SheenTesting
import Testing

@MainActor struct ValueTests {
    @Test func stepperStopsAtItsBounds() throws {
        let count = Model(3)
        let host = TestHost { Stepper("Count", value: count.binding, in: 0...6, step: 2) }
        for _ in 0..<3 { try host.tap("Increment") }
        #expect(count.value == 6)
        #expect(try !host.find("Increment").isEnabled)
        host.press(keys: .tab, .downArrow)
        #expect(try host.find("Count").value == "4")
    }

    @Test func stepperNeverOverflows() throws {
        let (byte, huge) = (Model<UInt8>(1), Model(Int.max - 1))
        try TestHost { Stepper("Byte", value: byte.binding, step: 5) }.tap("Decrement")
        try TestHost { Stepper("Huge", value: huge.binding, step: .min) }.tap("Decrement")
        #expect(byte.value == 0)
        #expect(huge.value == .max)
    }

    @Test func colorPanelKeepsTheHueThroughBlack() throws {
        let color = Model(Color(red: 0, green: 1, blue: 0))
        let host = TestHost { ColorPicker("Ink", selection: color.binding) }
        try host.choose("Ink")
        #expect(host.contains("#00FF00"))
        let square = try host.find("Saturation and brightness")
        host.drag(from: square.center, to: CGPoint(x: -100, y: 1000))
        #expect(host.contains("#000000"))
        host.drag(from: square.center, to: CGPoint(x: 1000, y: -100))
        try host.tap("Opacity")
        #expect(try host.find("Ink").value == "#00FF0080")
        try host.tap("White")
        #expect(color.value == Color(red: 1, green: 1, blue: 1))
    }

    @Test(arguments: [(3.0, 4.0, "75%"), (9, 4, "100%"), (-1, 4, "0%"), (0, 0, "0%"), (.nan, 1, "0%")])
    func progressIsClamped(value: Double, total: Double, shown: String) throws {
        #expect(try TestHost { ProgressView("Load", value: value, total: total) }.find("Load").value == shown)
    }

    @Test func timerProgressFollowsTheClockAndRests() throws {
        let start = Date(timeIntervalSinceReferenceDate: 0)
        let host = TestHost(ProgressView(timerInterval: start...start + 4, countsDown: false), date: start)
        host.advance(by: 1)
        #expect(host.views.first?.value == "25%")
        #expect(host.settle())
        #expect(host.texts == ["0:04"])
    }

    @Test func formattedValuesFollowTheEnvironmentsLocale() {
        let host = TestHost {
            Group {
                LabeledContent("Sum", value: 1234.5, format: .number)
                Stepper("Step", value: Binding<Double>.constant(0.5), format: .number)
            }
            .environment(\.locale, Locale(identifier: "de_DE"))
        }
        #expect(host.contains("1.234,5") && host.contains("0,5"))
    }
}
