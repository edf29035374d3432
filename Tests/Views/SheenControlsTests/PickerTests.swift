import SheenControls
import SheenTesting
import Testing

@MainActor struct PickerTests {
    let fruit: Model<String> = Model("Fig")

    private func host(_ style: some PickerStyle, in context: ControlContext = .standard) -> TestHost {
        TestHost {
            Picker("Fruit", selection: fruit.binding) { ForEach(["Fig", "Lime", "Pear"], id: \.self) { Text($0) } }
                .pickerStyle(style).environment(\.controlContext, context)
        }
    }

    private func checkClickAndArrow(_ host: TestHost, back: KeyEquivalent) throws {
        try host.choose("Pear")
        #expect(try host.find("Fruit", role: "picker").value == "Pear")
        host.press(keys: .tab, back)
        #expect(fruit.value == "Lime")
    }

    @Test func segmented() throws { try checkClickAndArrow(host(.segmented), back: .leftArrow) }

    @Test func radioGroup() throws { try checkClickAndArrow(host(.radioGroup), back: .upArrow) }

    @Test func wheel() throws { try checkClickAndArrow(host(.wheel), back: .upArrow) }

    @Test func wheelStopsAtItsEnd() {
        host(.wheel).drag(from: CGPoint(x: 200, y: 300), to: CGPoint(x: 200, y: 0))
        #expect(fruit.value == "Pear")
    }

    @Test(arguments: [ControlContext.standard, .listRow])
    func menu(context: ControlContext) throws {
        let host = host(.menu, in: context)
        try host.choose("Fruit")
        #expect(try host.find("Fig", role: "button").isSelected)
        try host.choose("Lime")
        #expect(host.texts.last == "Lime")
        #expect(!host.contains("Fig"))
    }

    @Test func inlineMakesRows() throws {
        try host(.inline, in: .listRow).tap("Lime")
        #expect(fruit.value == "Lime")
    }

    @Test func optionalSelection() throws {
        let number = Model<Int?>(nil)
        let host = TestHost {
            Picker("Number", selection: number.binding) {
                Text("None").tag(Int?.none)
                Text("One").tag(1)
                Text("Two").tag(Int?.some(2))
            }
            .pickerStyle(.segmented)
        }
        for (label, value) in [("One", 1), ("Two", 2), ("None", nil)] {
            try host.tap(label)
            #expect(number.value == value)
            #expect(try host.find(label).isSelected)
        }
    }

    @Test func aLongMenuScrollsToTheSelection() throws {
        let number = Model(80)
        let host = TestHost { Picker("Number", selection: number.binding) { ForEach(0..<100) { Text("n\($0)") } } }
        try host.choose("Number")
        #expect(try host.find("n80", role: "button").frame.maxY < 600)
        host.scroll(at: CGPoint(x: 200, y: 300), by: CGSize(width: 0, height: 1e6))
        try host.choose("n99")
        #expect(number.value == 99)
    }

    @Test func survivesHavingNoOptions() {
        let picker = Picker("Empty", selection: fruit.binding) {}
        let host = TestHost {
            picker.pickerStyle(.segmented)
            picker.pickerStyle(.wheel)
        }
        host.press(keys: .tab, .rightArrow, .tab, .downArrow)
        #expect(fruit.value == "Fig")
    }
}
