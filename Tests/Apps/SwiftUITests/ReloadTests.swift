import SheenTesting
import SwiftUI
import Testing

/// Stands for an app under `sheen run`: its body is erased, and is whatever the last edit has made it.
@MainActor
private final class EditedApp {
    private struct Root: View {
        let app: EditedApp

        var body: AnyView { app.code() }
    }

    private struct Restored: View {
        @Retained private var graph: Graph
        let app: EditedApp

        init(_ app: EditedApp, from saved: [SavedView]) {
            self.app = app
            _graph = Retained {
                $0.restore(saved)
                return $0
            }
        }

        var body: some View { Root(app: app) }
    }

    private var code: () -> AnyView
    private(set) lazy var host = start(from: [])

    init(@ViewBuilder _ code: @escaping () -> some View) {
        self.code = { AnyView(code()) }
    }

    func edit(@ViewBuilder _ code: @escaping () -> some View) {
        self.code = { AnyView(code()) }
        host.scene.host.graph.reload()
        host.advance(by: 1)
    }

    func restart() throws {
        let data = try JSONEncoder().encode(host.scene.host.graph.save())
        host = start(from: try JSONDecoder().decode([SavedView].self, from: data))
        host.advance(by: 4)
    }

    func tap(_ labels: String...) throws {
        for label in labels {
            try host.tap(label)
            host.advance(by: 1)
        }
    }

    private func start(from saved: [SavedView]) -> TestHost {
        TestHost(Restored(self, from: saved), size: CGSize(width: 320, height: 480))
    }
}

private struct Counter: View {
    @State private var count = 0
    let name: String

    var body: AnyView { AnyView(Button("\(name) \(count)") { count += 1 }) }
}

private struct Owner: View {
    final class Model: ObservableObject {
        @Published var taps = 0
    }

    @StateObject private var model = Model()

    var body: some View { Button("Taps \(model.taps)") { model.taps += 1 } }
}

private struct Note: View {
    @State private var text = ""
    @FocusState private var isFocused: Bool

    var body: some View {
        TextField("Note", text: $text).focused($isFocused)
        Text("\(text) \(isFocused ? "focused" : "idle")")
    }
}

private struct Fruit: Hashable {
    let name: String
}

@MainActor
struct ReloadTests {
    @Test func childrenKeepStateWhenTheirParentsTypeChanges() throws {
        let app = EditedApp {
            VStack {
                Counter(name: "A")
                Owner()
            }
        }
        try app.tap("A 0", "Taps 0", "Taps 1")
        app.edit {
            NavigationStack {
                ScrollView {
                    HStack { Owner().padding() }
                    Counter(name: "Renamed").background(.red)
                }
            }
        }
        try app.tap("Renamed 1", "Taps 2")
        #expect(app.host.contains("Renamed 2") && app.host.contains("Taps 3"))
    }

    @Test func aNewSiblingStartsAfreshAndReorderedOnesKeepTheirOwn() throws {
        let app = EditedApp {
            Counter(name: "A")
            Counter(name: "B")
        }
        try app.tap("A 0", "B 0", "B 1")
        app.edit {
            Counter(name: "New")
            Counter(name: "B").bold()
            Counter(name: "A")
        }
        #expect(["New 0", "B 2", "A 1"].allSatisfy(app.host.contains))
    }

    @Test func theKeyboardAndTheCaretStayInTheirField() throws {
        let app = EditedApp { Note() }
        try app.tap("Note")
        app.host.type("ac")
        app.host.press(.leftArrow)
        app.edit {
            TextField("Other", text: .constant(""))
            Note().padding()
        }
        app.host.type("b")
        #expect(app.host.contains("abc focused"))
    }

    @Test func nothingAppearsOrDisappearsButWhatTheEditAddsAndRemoves() {
        var events: [String] = []
        func logging(_ name: String) -> some View {
            Logging(name: name) { events.append($0) }
        }
        let app = EditedApp {
            logging("kept")
            logging("gone")
        }
        app.host.advance(by: 1)
        events = []
        app.edit {
            VStack { logging("kept") }
            Divider()
        }
        #expect(events == ["-gone"])
    }

    @Test(arguments: [0, 1]) func aListStaysWhereItWasAndItsRowsKeepStateOutOfSight(restarts: Int) throws {
        let app = EditedApp { List(0..<500, id: \.self) { Counter(name: "Row \($0):") } }
        try app.tap("Row 2: 0")
        app.host.scroll(at: CGPoint(x: 100, y: 200), by: CGSize(width: 0, height: 4400))
        app.host.advance(by: 2)
        let place = try app.host.frame(of: "Row 103: 0")
        app.edit { List(0..<500, id: \.self) { Counter(name: "Row \($0):").foregroundStyle(.red) }.tint(.green) }
        for _ in 0..<restarts { try app.restart() }
        #expect(try app.host.frame(of: "Row 103: 0") == place)
        app.edit { List(0..<500, id: \.self) { Counter(name: "Row \($0):") } }
        app.host.scroll(at: CGPoint(x: 100, y: 200), by: CGSize(width: 0, height: -4400))
        app.host.advance(by: 2)
        #expect(app.host.contains("Row 2: 1") && app.host.contains("Row 3: 0"))
    }

    @Test(arguments: [0, 1]) func rowsOfManyHeightsStayWhereTheyWere(restarts: Int) throws {
        func rows() -> some View {
            ForEach(0..<300, id: \.self) { Text("Row \($0)").frame(height: $0 < 20 ? 30 : CGFloat(60 + $0 % 7 * 10)) }
        }
        let app = EditedApp { List { rows() } }
        for _ in 0..<20 { app.host.scroll(at: CGPoint(x: 100, y: 200), by: CGSize(width: 0, height: 300)) }
        app.host.advance(by: 2)
        let seen = try #require(app.host.views.first { $0.label != nil && $0.frame.minY > 100 })
        app.edit { List { rows().bold() } }
        for _ in 0..<restarts { try app.restart() }
        #expect(abs(try app.host.frame(of: seen.label ?? "").minY - seen.frame.minY) <= 1)
    }

    @Test(arguments: [0, 1]) func theTabTheScreensAndTheSheetStayOpen(restarts: Int) throws {
        func tabs(_ decorate: @escaping (Counter) -> some View) -> some View {
            TabView {
                Text("Home").tabItem { Text("First") }
                NavigationStack {
                    List { NavigationLink("Apple", value: Fruit(name: "Apple")) }
                        .navigationDestination(for: Fruit.self) { fruit in
                            NavigationLink("More") { Sheeted(content: decorate(Counter(name: fruit.name))) }
                        }
                        .background { decorate(Counter(name: "Behind")).hidden() }
                }
                .tabItem { Text("Second") }
            }
        }
        let app = EditedApp { tabs { $0 } }
        try app.tap("Second", "Apple", "More", "Show", "Apple 0")
        app.edit { tabs { $0.padding() } }
        for _ in 0..<restarts { try app.restart() }
        try app.tap("Apple 1")
        #expect(app.host.contains("Apple 2"))
    }

    @Test func aRestartKeepsWhatWasWrittenAndCanBeSaved() throws {
        let app = EditedApp { Choices() }
        try app.tap("Change")
        try app.restart()
        #expect(app.host.contains("[1, 2] second second"))
    }

    @Test func aShapeIsDrawnAgainByItsNewCode() throws {
        let app = EditedApp { EditedShape().fill(.black) }
        #expect(try app.host.snapshot()[CGPoint(x: 200, y: 10)].red == 255)
        EditedShape.width = 300
        app.edit { EditedShape().fill(.black) }
        #expect(try app.host.snapshot()[CGPoint(x: 200, y: 10)].red == 0)
    }

    @Test func aRepresentedViewIsNotMadeAgain() throws {
        var made = 0
        let app = EditedApp { Caption { made += 1 } }
        app.host.advance(by: 1)
        app.edit { Caption { made += 1 }.padding() }
        #expect(made == 1 && app.host.contains("From UIKit"))
    }
}

private struct Logging: View {
    let name: String
    let log: (String) -> Void

    var body: some View { Text(name).onAppear { log("+" + name) }.onDisappear { log("-" + name) } }
}

private struct Sheeted<Content: View>: View {
    @State private var isShown = false
    let content: Content

    var body: some View { Button("Show") { isShown = true }.sheet(isPresented: $isShown) { content } }
}

private struct Choices: View {
    enum Plain { case first, second }

    @State private var numbers = [1]
    @State private var plain = Plain.first
    @State private var optional: Plain?

    var body: some View {
        Text(verbatim: "\(numbers) \(plain) \(optional ?? .first)")
        Button("Change") { (numbers, plain, optional) = ([1, 2], .second, .second) }
    }
}

private struct EditedShape: Shape {
    nonisolated(unsafe) static var width: CGFloat = 100

    func path(in rect: CGRect) -> Path { Path(CGRect(x: 0, y: 0, width: Self.width, height: 100)) }
}

private struct Caption: UIViewRepresentable {
    let onMake: () -> Void

    func makeUIView(context: Context) -> UILabel {
        onMake()
        return UILabel()
    }

    func updateUIView(_ label: UILabel, context: Context) { label.text = "From UIKit" }
}
