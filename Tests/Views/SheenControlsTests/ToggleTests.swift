import SheenControls
import SheenTesting
import Testing

@MainActor struct ToggleTests {
    let isOn: Model<Bool> = Model(false)

    private func check(_ style: some ToggleStyle) throws {
        let host = TestHost { Toggle("Wi-Fi", isOn: isOn.binding).toggleStyle(style) }
        try host.tap("Wi-Fi")
        #expect(try host.find("Wi-Fi").value == "on")
        host.press(keys: .tab, .space)
        #expect(!isOn.value)
    }

    @Test func everyStyleTakesClicksAndKeys() throws {
        try check(.automatic)
        try check(.switch)
        try check(.button)
        try check(.checkbox)
    }

    @Test func hiddenLabelStillNamesTheSwitch() throws {
        let host = TestHost { Toggle("Wi-Fi", isOn: isOn.binding).labelsHidden() }
        #expect(host.texts.isEmpty)
        #expect(try host.frame(of: "Wi-Fi").size == CGSize(width: 51, height: 31))
    }

    @Test func mixedSourcesAllTurnOn() throws {
        let other = Model(true)
        let host = TestHost { Toggle("All", sources: [isOn.binding, other.binding], isOn: \.self) }
        #expect(try host.find("All").value == "mixed")
        try host.tap("All")
        #expect(isOn.value && other.value)
    }

    @Test func labeledContentSpansItsRow() throws {
        let host = TestHost { LabeledContent("Name", value: "Sheen") }
        #expect(try host.frame(of: "Name").minX == 0)
        #expect(try host.frame(of: "Sheen").maxX == 400)
    }
}
