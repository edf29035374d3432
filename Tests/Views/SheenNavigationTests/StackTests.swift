import SheenNavigation
import SheenSupport
import SheenTesting
import Testing

@MainActor
struct StackTests {
    private func numbers(_ model: Model<[Int]>) -> TestHost {
        model.host { path in
            NavigationStack(path: path) {
                VStack {
                    Counter()
                    NavigationLink("Open", value: 1)
                }
                .logging("root", to: model)
                .navigationTitle("Home")
                .navigationDestination(for: Int.self) { number in
                    VStack {
                        Text("Screen \(number)")
                        NavigationLink("Next", value: number + 1)
                        Closer()
                    }
                    .logging("\(number)", to: model)
                }
            }
        }
    }

    @Test(arguments: ["Back", "Close", "escape", "swipe"])
    func everyWayBackPopsAndFindsTheScreenAsItWas(way: String) throws {
        let model = Model<[Int]>([])
        let host = numbers(model)
        try host.tapAndSettle("Count 0", "Open")
        #expect(model.value == [1])
        #expect(!host.contains("Count 1"))
        #expect(model.takeEvents() == ["+root", "+1", "-root"])
        switch way {
        case "escape": host.escape()
        case "swipe": host.drag(from: CGPoint(x: 4, y: 300), to: CGPoint(x: 200, y: 300))
        default: try host.tap(way)
        }
        host.settle()
        #expect(model.value.isEmpty)
        #expect(host.contains("Count 1"))
        #expect(model.takeEvents() == ["+root", "-1"])
    }

    @Test func thePathDrivesTheStack() {
        let model = Model([1, 2, 3])
        let host = numbers(model)
        #expect(host.contains("Screen 3"))
        #expect(model.takeEvents() == ["+3"])
        model.value = [1, 7]
        host.settle()
        #expect(model.takeEvents() == ["+7", "-3"])
        host.escape()
        #expect(host.contains("Screen 1"))
    }

    @Test func aCancelledSwipeLeavesThePathAlone() {
        let model = Model([1])
        let host = numbers(model)
        host.holdSwipe(at: 0.3)
        host.pointerUp()
        host.settle()
        #expect(model.value == [1])
        #expect(model.events == ["+1", "+root", "-root"])
    }

    @Test func aPathThatRefusesThePopBringsTheScreenBack() {
        let stack = NavigationStack(path: .constant([1])) {
            Text("Root").navigationDestination(for: Int.self) { Text("Screen \($0)") }
        }
        let host = TestHost(stack, size: phone)
        host.holdSwipe(at: 0.8)
        host.pointerUp()
        #expect(host.settle())
        #expect(host.contains("Screen 1"))
    }

    @Test func linksToViewsMixWithThePath() throws {
        let model = Model(NavigationPath())
        let host = model.host { path in
            NavigationStack(path: path) {
                NavigationLink("View") { NavigationLink("Value", value: "word") }
                    .navigationDestination(for: String.self) { Text($0) }
            }
        }
        try host.tapAndSettle("View", "Value")
        #expect(host.contains("word"))
        #expect(model.value == NavigationPath(["word"]))
        host.escape()
        #expect(host.contains("Value"))
        host.escape()
        try host.tapAndSettle("View")
        #expect(host.contains("Value"))
    }

    @Test(arguments: 0..<4)
    func bindingsOpenAndCloseDestinations(form: Int) throws {
        let model = Model<Int?>(nil)
        let host = model.host { item in
            let flag = Binding(get: { item.wrappedValue != nil }, set: { item.wrappedValue = $0 ? 5 : nil })
            NavigationStack {
                switch form {
                case 0: Text("Root").navigationDestination(item: item) { Text("Item \($0)") }
                case 1: Text("Root").navigationDestination(isPresented: flag) { Text("Item 5") }
                case 2: NavigationLink("Root", destination: Text("Item 5"), isActive: flag)
                default: NavigationLink("Root", destination: Text("Item 5"), tag: 5, selection: item)
                }
            }
        }
        for closesByHand in [true, false] {
            model.value = 5
            host.settle()
            #expect(host.contains("Item 5"))
            if closesByHand { try host.tap("Back") } else { model.value = nil }
            host.settle()
            #expect(model.value == nil)
            #expect(host.texts == ["Root"])
        }
    }

    @Test func aPushedViewFollowsItsLink() throws {
        let model = Model("old")
        let host = model.host { text in NavigationView { NavigationLink("Go", destination: Text(text.wrappedValue)) } }
        try host.tapAndSettle("Go")
        model.value = "new"
        #expect(host.contains("new"))
    }

    @Test func aListKeepsItsScrollPosition() throws {
        let stack = NavigationStack { List(0..<200) { row in NavigationLink("Row \(row)") { Text("Detail") } } }
        let host = TestHost(stack, size: phone)
        host.scroll(at: CGPoint(x: 100, y: 200), by: CGSize(width: 0, height: 2000))
        host.settle()
        let row = try #require(host.views.first { $0.role == "button" && $0.frame.minY > 200 })
        host.tap(at: CGPoint(x: 295, y: row.center.y))
        host.settle()
        #expect(host.contains("Detail"))
        host.escape()
        #expect(try host.frame(of: row.label ?? "") == row.frame)
    }

    @Test func aHiddenBackButtonTurnsOffEveryWayBack() throws {
        let host = TestHost(NavigationStack { NavigationLink("Go") { Text("Stuck").navigationBarBackButtonHidden() } })
        try host.tapAndSettle("Go")
        host.escape()
        host.drag(from: CGPoint(x: 4, y: 200), to: CGPoint(x: 390, y: 200))
        host.settle()
        #expect(host.texts == ["Stuck"])
    }

    @Test func aStackInsideAScreenTakesOverItsBar() throws {
        let inner = NavigationStack { Text("Inner").navigationTitle("Title") }
        let host = TestHost(NavigationStack { NavigationLink("Go") { inner } }, size: phone)
        try host.tapAndSettle("Go")
        #expect(host.findAll("Back", role: "button").count == 1)
        #expect(try host.frame(of: "Title").minY < 60)
        try host.tapAndSettle("Back")
        #expect(host.texts == ["Go"])
    }

    @Test func aPathSurvivesEncoding() throws {
        var path = NavigationPath([3])
        path.append("word")
        let data = try JSONEncoder().encode(try #require(path.codable))
        #expect(String(decoding: data, as: UTF8.self) == #"["Swift.String","\"word\"","Swift.Int","3"]"#)
        let restored = NavigationPath(try JSONDecoder().decode(NavigationPath.CodableRepresentation.self, from: data))
        #expect(restored == path)
        let host = Model(restored).host { path in
            NavigationStack(path: path) {
                Text("Root")
                    .navigationDestination(for: Int.self) { Text("Number \($0)") }
                    .navigationDestination(for: String.self) { Text($0) }
            }
        }
        #expect(host.contains("word"))
        host.escape()
        #expect(host.contains("Number 3"))
        path.append(Color.red)
        #expect(path.codable == nil)
        path.removeLast(9)
        #expect(path.isEmpty)
    }

    @Test func misuseIsNamed() throws {
        let warnings = try Log.recording {
            try TestHost(NavigationStack { NavigationLink("Go", value: 1.5) }).tapAndSettle("Go")
            try Model<[Int]>([]).host { NavigationStack(path: $0) { NavigationLink("Go", value: "x") } }.tapAndSettle(
                "Go")
            _ = TestHost(NavigationLink("Go", value: 1))
        }
        let expected: [String] = [
            "no navigationDestination(for:) takes a Swift.Double",
            "a link's String does not fit its stack's path of Int",
            "NavigationLink has no effect outside a NavigationStack or NavigationSplitView",
        ]
        #expect(warnings == expected)
    }
}
