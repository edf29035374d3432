import SheenEffects
import SheenNavigation
import SheenTesting
import Testing

private struct CountingItems: ToolbarContent {
    @State private var count: Int = 0

    var body: some ToolbarContent {
        ToolbarItem(placement: .cancellationAction) { Button("Taps \(count)") { count += 1 } }
        if count > 0 { ToolbarItem(placement: .bottomBar) { Text("Tapped") } }
    }
}

private struct SearchStatus: View {
    @Environment(\.isSearching) private var isSearching: Bool

    var body: some View { Text(isSearching ? "Searching" : "Resting") }
}

@MainActor
struct BarTests {
    @Test func itemsGoWhereTheirPlacementsSay() throws {
        let content = Text("Body").toolbar {
            CountingItems()
            ToolbarItem(placement: .principal) { Text("Middle") }
            ToolbarItemGroup {
                Button("A") {}
                Button("B") {}
            }
        }
        let host = TestHost(NavigationStack { content }, size: phone)
        #expect(try host.frame(of: "Taps 0").minX == 16)
        #expect(abs(try host.frame(of: "Middle").midX - 160) < 1)
        #expect(try host.frame(of: "B").maxX == 304)
        #expect(try host.frame(of: "A").maxX < host.frame(of: "B").minX)
        try host.tapAndSettle("Taps 0")
        #expect(try host.frame(of: "Tapped").minY > 430)
    }

    @Test func barsTakeOnlyTheRoomTheyNeed() throws {
        let body = Color.red.accessibilityIdentifier("body")
        func top(of content: some View) throws -> CGFloat {
            try TestHost(NavigationStack { content }, size: phone).frame(of: "body").minY
        }
        #expect(try top(of: body) == 0)
        #expect(try top(of: body.navigationTitle("T")) == 96)
        #expect(try top(of: body.navigationBarTitle("T", displayMode: .inline)) == 44)
        #expect(try top(of: body.navigationTitle("T").navigationBarHidden(true)) == 0)
    }

    @Test func aLargeTitleScrollsAwayWithAListThatTouchesIt() throws {
        let list = List(0..<50) { Text("Row \($0)") }
        let host = TestHost(NavigationStack { list.navigationTitle("Title") }, size: phone)
        let (title, row) = (try host.frame(of: "Title"), try host.frame(of: "Row 0"))
        #expect(row.minY > 96)
        host.scroll(at: CGPoint(x: 100, y: 200), by: CGSize(width: 0, height: 30))
        host.settle()
        #expect(try host.frame(of: "Title").minY == title.minY - 30)
        #expect(try host.frame(of: "Row 0").minY == row.minY - 30)
    }

    @Test func aBackgroundReachesUnderTheBar() throws {
        let content = Text("Body").frame(maxWidth: .infinity, maxHeight: .infinity).background(Color.black)
        let host = TestHost(NavigationStack { content.navigationTitle("T") }, size: phone)
        #expect(try host.snapshot()[300, 2].red == 0)
    }

    @Test func onlyAViewThatIgnoresTheSafeAreaGrowsUnderTheBar() throws {
        let content = HStack(spacing: 0) {
            Color.black.ignoresSafeArea()
            Color.black
            Color.black.frame(height: 100).ignoresSafeArea()
        }
        let frame = try TestHost(NavigationStack { content.navigationTitle("T") }, size: phone).snapshot()
        let reds: [Int] = [frame[50, 2].red, frame[160, 2].red, frame[300, 236].red, frame[300, 240].red]
        #expect(reds == [0, 255, 255, 0])
    }

    @Test func groupedItemsAppearOnceHoweverManyViewsDeclareThem() {
        let content = Group {
            Text("One")
            Text("Two")
        }
        .toolbar { Group { ToolbarItem { Text("Item") } } }
        #expect(TestHost(NavigationStack { content }).texts == ["Item", "One", "Two"])
    }

    @Test(arguments: [true, false])
    func searchingEditsTheTextUntilItIsCancelled(isOnStack: Bool) throws {
        let model = Model("")
        let host = model.host { text in
            Group {
                if isOnStack {
                    NavigationStack { SearchStatus() }.searchable(text: text, prompt: "Find")
                } else {
                    NavigationStack { SearchStatus().searchable(text: text, prompt: "Find") }
                }
            }
            .searchSuggestions { Text("Suggested").searchCompletion("whole") }
            .onSubmit(of: .search) { model.events.append(model.value) }
        }
        try host.tapAndSettle("Find")
        host.type("wh")
        host.press(.return)
        try host.tapAndSettle("Find", "Suggested")
        #expect(model.events == ["wh", "whole"])
        #expect(host.contains("Searching"))
        try host.tapAndSettle("Cancel")
        #expect(model.value.isEmpty)
        #expect(host.contains("Resting"))
    }

    @Test func secondaryActionsAreInAMenu() throws {
        let model = Model(0)
        let host = model.host { _ in
            NavigationStack {
                Text("Body").toolbar {
                    ToolbarItem(placement: .secondaryAction) { Button("Rename") { model.events.append("rename") } }
                    ToolbarItem(placement: .secondaryAction) { Button("Copy") {} }
                    ToolbarItem { Button("Add") {} }
                }
            }
        }
        #expect(!host.contains("Rename"))
        #expect(try host.frame(of: "Add").maxX < host.frame(of: "More").minX)
        try host.tapAndSettle("More")
        #expect(host.contains("Copy"))
        try host.tapAndSettle("Rename")
        #expect(model.events == ["rename"])
    }

    @Test(arguments: [(phone, true), (desktop, false)])
    func tabsPastTheFourthAreUnderMoreOnAPhone(size: CGSize, overflows: Bool) throws {
        let model = Model(0)
        let host = model.host(size: size) { selection in
            TabView(selection: selection) {
                ForEach(0..<6) { index in Text("Page \(index)").tabItem { Text("Tab \(index)") }.tag(index) }
            }
        }
        #expect(host.contains("Tab 3") && host.contains("Tab 4") != overflows && host.contains("More") == overflows)
        guard overflows else { return }
        try host.tapAndSettle("More")
        #expect(!host.contains("Page 0") && host.contains("Tab 4"))
        try host.tapAndSettle("Tab 5")
        #expect(model.value == 5 && host.contains("Page 5"))
        try host.tapAndSettle("Back")
        #expect(host.contains("Tab 4") && !host.contains("Page 5"))
        try host.tapAndSettle("Tab 1")
        model.value = 4
        host.settle()
        #expect(host.contains("Page 4"))
    }

    @Test(arguments: [true, false])
    func aSearchFieldScrollsAwayBeforeTheTitle(isAutomatic: Bool) throws {
        let list = List(0..<50) { Text("Row \($0)") }.navigationTitle("Title")
            .searchable(
                text: .constant(""), placement: .navigationBarDrawer(displayMode: isAutomatic ? .automatic : .always))
        let host = TestHost(NavigationStack { list }, size: phone)
        let title = try host.frame(of: "Title")
        host.scroll(at: CGPoint(x: 100, y: 300), by: CGSize(width: 0, height: 50))
        host.settle()
        #expect(try host.frame(of: "Title").minY == title.minY - (isAutomatic ? 2 : 50))
        #expect(((try? host.frame(of: "Search").height) ?? 0 < 1) == isAutomatic)
    }

    @Test func anIPadHasItsSearchFieldInTheRowAndASidebarForALoneView() throws {
        let stack = NavigationStack { Text("Body").navigationTitle("Title").searchable(text: .constant("")) }
        let wide = try TestHost(stack, device: "iPad Pro 11", isLandscape: true)
        #expect(try wide.frame(of: "Search").maxY <= wide.frame(of: "Title").minY)
        let lone = try TestHost(NavigationView { Text("Body") }, device: "iPad Pro 11", isLandscape: true)
        #expect(try lone.frame(of: "Body").maxX < 400)
    }

    @Test(arguments: [true, false])
    func keyboardItemsShowWhileTextIsEdited(isInStack: Bool) throws {
        let model = Model(0)
        let field = TextField("Name", text: .constant("")).toolbar {
            ToolbarItem(placement: .keyboard) { Button("Done") { model.events.append("done") } }
        }
        let host = TestHost(
            Group { if isInStack { NavigationStack { field } } else { field.modifier(WindowToolbar()) } }, size: phone)
        #expect(!host.contains("Done"))
        try host.tapAndSettle("Name")
        #expect(try host.frame(of: "Done").minY > 430)
        try host.tapAndSettle("Done")
        #expect(model.events == ["done"])
    }

    @Test func theRowStandsStillWhileScreensSlide() throws {
        let mark = Color(red: 1, green: 0, blue: 0).frame(width: 20, height: 20)
        let root = NavigationLink("Go") { Text("Next").toolbar { mark } }.navigationTitle("Title")
        let host = TestHost(NavigationStack { root }, size: phone)
        try host.tapAndSettle("Go")
        host.holdSwipe(at: 0.2)
        let pixel = try host.snapshot()[294, 22]
        // A fifth of the way, 70% of it is left.
        #expect(pixel.red > 250 && abs(Int(pixel.green) - 77) < 8)
    }
}
