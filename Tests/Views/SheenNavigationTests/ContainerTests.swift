import SheenNavigation
import SheenTesting
import Testing

private enum Page: Hashable {
    case first, second
}

private struct NumberedTabs: TabContent {
    var body: some TabContent<Int> {
        ForEach(1...2, id: \.self) { number in
            Tab("Tab \(number)", systemImage: "star", value: number) { Text("Body \(number)") }
        }
    }
}

@MainActor
struct ContainerTests {
    private func chooser(_ model: Model<Int?>, size: CGSize) -> TestHost {
        model.host(size: size) { selection in
            NavigationSplitView {
                List(0..<3, id: \.self, selection: selection) { Text("Row \($0)") }.navigationSplitViewColumnWidth(200)
            } detail: {
                Text(selection.wrappedValue.map { "Chosen \($0)" } ?? "Nothing")
                Counter()
            }
        }
    }

    @Test func aLinkWithNoTagTakesTheHighlightFromTheSelectedRow() throws {
        let host = TestHost(
            NavigationSplitView {
                List(selection: .constant(Int?.some(0))) {
                    NavigationLink("Home") { Text("Welcome") }.tag(0)
                    NavigationLink("Other") { Text("Elsewhere") }
                }
            } detail: {
                Text("Nothing")
            }, size: CGSize(width: 900, height: 400))
        func backgrounds() throws -> [Snapshot.Pixel] {
            let picture: Snapshot = try host.snapshot()
            return try ["Home", "Other"].map { picture[150, try host.frame(of: $0).midY] }
        }
        let before: [Snapshot.Pixel] = try backgrounds()
        try host.tap("Other")
        host.settle()
        #expect(before[0] != before[1])
        #expect(try backgrounds() == before.reversed())
    }

    @Test func aSelectionFillsTheDetailColumn() throws {
        let host = chooser(Model(nil), size: desktop)
        try host.tapAndSettle("Row 1", "Count 0")
        #expect(abs(try host.frame(of: "Chosen 1").midX - 600) < 1)
        try host.tapAndSettle("Toggle Sidebar")
        #expect(!host.contains("Row 1"))
        #expect(abs(try host.frame(of: "Chosen 1").midX - 500) < 1)
        host.size = phone
        #expect(host.contains("Count 1"))
        #expect(host.contains("Back"))
    }

    @Test func aNarrowSplitViewIsAStack() throws {
        let model = Model<Int?>(nil)
        let host = chooser(model, size: phone)
        #expect(!host.contains("Nothing"))
        for _ in 0..<2 {
            try host.tapAndSettle("Row 2")
            #expect(host.contains("Chosen 2"))
            #expect(!host.contains("Row 2"))
            try host.tapAndSettle("Back")
            #expect(model.value == nil)
        }
    }

    @Test(arguments: [phone, desktop])
    func linksFillTheNextOfThreeColumns(size: CGSize) throws {
        let split = NavigationSplitView {
            List { NavigationLink("Folder", value: 7) }
                .navigationDestination(for: Int.self) { folder in
                    NavigationLink("Letter") { Text("Letter in \(folder)") }
                }
        } content: {
            Text("No folder")
        } detail: {
            Text("No letter")
        }
        let host = TestHost(split, size: size)
        try host.tapAndSettle("Folder", "Letter")
        #expect(host.contains("Letter in 7"))
        #expect(host.contains("Folder") == (size == desktop))
        #expect(!host.contains("No letter"))
    }

    @Test func aNavigationViewHasAColumnForEachChild() throws {
        let view = NavigationView {
            NavigationLink("Link", destination: Text("Target"))
            Text("Placeholder")
        }
        let host = TestHost(view, size: desktop)
        try host.tapAndSettle("Link")
        #expect(host.texts == ["Link", "Target"])
        #expect(TestHost(view.navigationViewStyle(.stack), size: desktop).texts == ["Link"])
    }

    @Test func tabsKeepTheirStateAndFollowTheirSelection() throws {
        let model = Model(Page.first)
        let host = model.host { selection in
            TabView(selection: selection) {
                Counter().logging("1", to: model).tabItem { Label("One", systemImage: "house") }.tag(Page.first)
                Text("Other").logging("2", to: model).tabItem { Text("Two") }.badge(3).tag(Page.second)
            }
        }
        try host.tapAndSettle("Count 0", "Two")
        #expect(model.value == .second)
        #expect(try host.find("Two").isSelected)
        #expect(host.contains("3"))
        model.value = .first
        #expect(host.contains("Count 1"))
        #expect(model.events == ["+1", "+2", "-1", "+1", "-2"])
    }

    @Test func aTabsStackCanHideTheBarAndReturnsToItsRoot() throws {
        let model = Model(Page.second)
        let host = model.host { selection in
            TabView(selection: selection) {
                Tab("One", systemImage: "house", value: .first) { Text("First") }.badge(2)
                Tab("Two", systemImage: "star", value: .second) {
                    NavigationStack {
                        NavigationLink("Deep") {
                            NavigationLink("Deeper") { Text("End").toolbar(.hidden, for: .tabBar) }
                        }
                    }
                }
            }
        }
        try host.tapAndSettle("Deep", "Deeper")
        #expect(!host.contains("One"))
        try host.tapAndSettle("Back", "Two")
        #expect(host.contains("Deep"))
    }

    @Test func tabsCanBeComposedOrGoWithoutValues() throws {
        let composed = Model(2).host { TabView(selection: $0) { NumberedTabs() } }
        #expect(composed.contains("Body 2"))
        let plain = TestHost(
            TabView {
                Tab("One", systemImage: "house") { Text("First") }
                Tab("Two", systemImage: "star") { Text("Second") }
            })
        try plain.tapAndSettle("Two")
        #expect(plain.contains("Second"))
    }

    @Test func aNarrowSplitViewStartsOnItsSelection() throws {
        let host = chooser(Model(1), size: phone)
        let first = try host.snapshot()
        host.settle()
        #expect(host.contains("Chosen 1"))
        #expect(try host.snapshot().countOfPixels(differingFrom: first) == 0)
    }

    @Test func pagesTurnOneAtATime() throws {
        let model = Model(0)
        let host = model.host { TabView(selection: $0) { ForEach(0..<3) { Text("Leaf \($0)") } }.tabViewStyle(.page) }
        host.drag(from: CGPoint(x: 300, y: 100), to: CGPoint(x: 20, y: 100), duration: 0.1)
        host.settle()
        #expect(host.texts == ["Leaf 1"])
        #expect(abs(try host.frame(of: "Leaf 1").midX - 160) < 1)
        host.drag(from: CGPoint(x: 300, y: 100), to: CGPoint(x: 260, y: 100), duration: 2)
        #expect(model.value == 1)
        host.press(.rightArrow)
        host.press(.rightArrow)
        #expect(model.value == 2)
        try host.tapAndSettle("Page 1")
        #expect(host.texts == ["Leaf 0"])
    }

    @Test func theSelectionLeadsAgainAfterATabThatItCannotName() throws {
        let model = Model(Page.first)
        let host = model.host { selection in
            TabView(selection: selection) {
                Text("First").tag(Page.first)
                Text("Second").tag(Page.second)
                Text("Untagged").tabItem { Text("Other") }
            }
        }
        try host.tapAndSettle("Other")
        #expect(host.contains("Untagged"))
        model.value = .second
        #expect(host.contains("Second"))
    }

    @Test func theTabsOfSectionsFollowOneAnother() {
        let host = Model(3).host { selection in
            TabView(selection: selection) {
                TabSection("Numbers") { NumberedTabs() }
                TabSection { Tab("Tab 3", systemImage: "star", value: 3) { Text("Body 3") } }
            }
            .tabViewStyle(.sidebarAdaptable)
        }
        #expect(host.views.filter { $0.role == "tab" }.map(\.label) == ["Tab 1", "Tab 2", "Tab 3"])
        #expect(host.contains("Body 3"))
    }

    @Test func aRelativeFrameMeasuresTheRoomBetweenItsScreensBars() throws {
        let half = Color.red.containerRelativeFrame([.horizontal, .vertical]) { length, _ in length / 2 }
            .accessibilityIdentifier("half")
        let size = CGSize(width: 400, height: 600)
        let stack = NavigationStack { half.navigationTitle("A").navigationBarTitleDisplayMode(.inline) }
        #expect(
            try TestHost(stack.frame(width: 300), size: size).frame(of: "half").size == CGSize(width: 150, height: 278))
        let tabs = TabView { half.tabItem { Text("A") } }
        #expect(abs(try TestHost(tabs, size: size).frame(of: "half").height - (600 - 49) / 2) <= 0.5)
    }
}
