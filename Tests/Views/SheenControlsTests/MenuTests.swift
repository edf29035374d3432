import SheenControls
import SheenTesting
import Testing

@MainActor struct MenuTests {
    let log: Model<String> = Model("")
    let isOn: Model<Bool> = Model(false)

    @ViewBuilder private var items: some View {
        Button("Copy") { log.value += "copy" }
        Button("Paste") { log.value += "paste" }.disabled(true)
        Divider()
        Toggle("Wrap", isOn: isOn.binding)
        Menu("More") { Button("Deep") { log.value += "deep" } }
    }

    @Test func choosingAnItemActsAndCloses() throws {
        let host = TestHost { Menu("Edit") { items } }
        #expect(!host.contains("Copy"))
        for label in ["Edit", "Paste", "Wrap", "Edit", "More", "Deep"] { try host.choose(label) }
        #expect(log.value == "deep")
        #expect(isOn.value)
        #expect(host.texts == ["Edit"])
    }

    @Test func worksFromTheKeyboardAndReturnsTheFocus() {
        let host = TestHost { Menu("Edit") { items } }
        host.press(keys: .tab, .space)
        #expect(host.focusedLabel == "Copy")
        host.press(.downArrow)
        #expect(host.focusedLabel == "Wrap")
        host.press(keys: "m", .rightArrow)
        #expect(host.focusedLabel == "Deep")
        host.press(.leftArrow)
        host.settle()
        #expect(host.focusedLabel == "More")
        host.press(.escape)
        host.settle()
        #expect(host.focusedLabel == "Edit")
    }

    @Test func aClickOutsideOnlyCloses() throws {
        let host = TestHost {
            Button("Behind") { log.value += "behind" }
            Menu("Edit") { items }
        }
        for label in ["Edit", "More", "Behind"] { try host.choose(label) }
        #expect(host.texts == ["Behind", "Edit"])
        #expect(log.value.isEmpty)
    }

    @Test(arguments: [UnitPoint.topLeading, .bottomTrailing])
    func staysInsideTheWindow(corner: UnitPoint) throws {
        let host = TestHost { Color.red.contextMenu { items } }
        host.tap(at: CGPoint(x: 1 + 398 * corner.x, y: 1 + 598 * corner.y), with: .secondaryButton)
        host.settle()
        let all = try host.frame(of: "Copy").union(host.frame(of: "More"))
        #expect(CGRect(origin: .zero, size: host.size).contains(all))
    }

    @Test func aLongPressOpensTheMenuAndDoesNotPress() throws {
        let host = TestHost { Button("Row") { log.value += "row" }.contextMenu { items } }
        let center = try host.find("Row").center
        host.tap(at: center, with: .finger(0))
        host.pointerDown(at: center, with: .finger(0))
        host.advance(by: 0.6)
        host.pointerUp(with: .finger(0))
        try host.choose("Copy")
        #expect(log.value == "rowcopy")
    }

    @Test func primaryActionRunsOnAClick() throws {
        let host = TestHost { Menu("Add", content: { items }, primaryAction: { log.value += "add" }) }
        try host.choose("Add")
        #expect(!host.contains("Copy"))
        host.press(keys: .tab, .downArrow, .return)
        #expect(log.value == "addcopy")
    }

    @Test func aClosingMenuDoesNotActTwice() {
        let host = TestHost { Button("Row") {}.contextMenu { items } }
        host.press(.tab)
        host.press("\u{F70D}", modifiers: .shift)
        host.settle()
        host.press(keys: .return, .return)
        #expect(log.value == "copy")
    }

    @Test func anEmptyMenuDoesNotOpen() throws {
        let host = TestHost { Button("Row") { log.value += "row" }.contextMenu {} }
        host.tap(at: try host.find("Row").center, with: .secondaryButton)
        try host.choose("Row")
        #expect(log.value == "row")
    }

    @Test(arguments: [
        (MenuOrder.automatic, Alignment.bottom, true), (.automatic, .top, false), (.fixed, .bottom, false),
    ])
    func onAPhoneTheFirstItemLiesNearestToTheButton(order: MenuOrder, place: Alignment, isReversed: Bool) throws {
        let menu = Menu("Edit") { items }.menuOrder(order).frame(maxHeight: .infinity, alignment: place)
        let host = try TestHost(menu, device: "iPhone 16")
        try host.choose("Edit")
        #expect(try (host.frame(of: "Copy").minY > host.frame(of: "Wrap").minY) == isReversed)
    }

    @Test(arguments: [false, true]) func anImageBesideATitleIsItsIcon(comesFirst: Bool) throws {
        func picture(@ViewBuilder of label: () -> some View) throws -> Snapshot {
            let host = TestHost(Menu("Edit") { Button(action: {}, label: label) })
            try host.choose("Edit")
            return try host.snapshot()
        }
        let loose = try picture {
            if comesFirst { Image(systemName: "heart") }
            Text("Like")
            if !comesFirst { Image(systemName: "heart") }
        }
        #expect(try loose.countOfPixels(differingFrom: picture { Label("Like", systemImage: "heart") }) == 0)
    }
}
