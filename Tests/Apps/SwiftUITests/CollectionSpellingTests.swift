import SheenTesting
import SwiftUI
import Testing

private struct Fruit: Identifiable, Hashable {
    let id: String
}

@Observable
private final class Log {
    var text = ""
    var tokens = [Fruit(id: "Fig")]
    var days: Set<DateComponents> = []
    var opened: [Set<String>] = []
}

private struct Live<Content: View>: View {
    @ViewBuilder let content: () -> Content

    var body: some View { content() }
}

@MainActor
struct CollectionSpellingTests {
    private let fruits = ["Apple", "Pear", "Plum"].map(Fruit.init)
    private let log = Log()

    private func host(width: CGFloat = 400, @ViewBuilder _ content: @escaping () -> some View) -> TestHost {
        TestHost(Live(content: content), size: CGSize(width: width, height: 600))
    }

    @Test func aBadgeCountsFromInsideALink() {
        let host = host {
            NavigationStack {
                List { NavigationLink(value: 1) { HStack { Text("Inbox").badge(log.text.count + 4) } } }
            }
        }
        #expect(host.contains("4"))
        log.text = "abc"
        host.settle()
        #expect(host.contains("7") && !host.contains("4"))
    }

    @Test func tablesHaveSections() {
        let table = Table(of: Fruit.self) {
            TableColumn("Name", value: \.id)
        } rows: {
            Section { TableRow(Fruit(id: "Fig")) }
            Section("Orchard") { ForEach(fruits) { TableRow($0) } }
        }
        #expect(
            host(width: 700) { table.tableStyle(.inset) }.texts == ["Name", "Fig", "Orchard", "Apple", "Pear", "Plum"])
        #expect(!host(width: 700) { table.tableColumnHeaders(.hidden) }.contains("Name"))
    }

    @Test(arguments: [("Apple", "Apple+Pear"), ("Plum", "Plum")])
    func aSelectionMenuIsForTheRowOrItsSelection(row: String, wanted: String) throws {
        let host = host {
            List(fruits, selection: .constant(Set(["Apple", "Pear"]))) { Text($0.id) }
                .contextMenu(forSelectionType: String.self) { Button("Eat " + $0.sorted().joined(separator: "+")) {} }
        }
        host.pointerDown(at: try host.find(row).center, with: .finger(0))
        host.advance(by: 0.6)
        host.pointerUp(with: .finger(0))
        host.settle()
        #expect(host.contains("Eat " + wanted))
    }

    @Test func aTapRunsThePrimaryAction() throws {
        let host = host {
            List(fruits) { Text($0.id) }
                .contextMenu(forSelectionType: String.self, menu: { _ in }, primaryAction: { log.opened.append($0) })
        }
        try host.tap("Pear")
        #expect(log.opened == [["Pear"]])
    }

    @Test func dropsAreInsertedBetweenRows() throws {
        var offsets: [Int] = []
        let host = host {
            List { ForEach(fruits) { Text($0.id) }.onInsert(of: [.fileURL]) { offset, _ in offsets.append(offset) } }
        }
        let row = try host.find("Pear").center
        for lift in [-12.0, 12] { host.drop([URL(fileURLWithPath: #filePath)], at: CGPoint(x: 300, y: row.y + lift)) }
        #expect(offsets == [1, 2])
    }

    @Test func searchTokensAreSuggestedAndRemoved() throws {
        let host = host {
            NavigationStack {
                Text("Results").searchable(
                    text: Bindable(log).text, tokens: Bindable(log).tokens, suggestedTokens: .constant(fruits)
                ) { Text($0.id) }
            }
        }
        #expect(host.contains("Fig"))
        host.press("f", modifiers: .control)
        host.settle()
        host.press(.delete)
        #expect(log.tokens.isEmpty)
        host.type("pe")
        try host.tap("Pear")
        #expect(log.tokens == [Fruit(id: "Pear")] && log.text == "")
    }

    @Test func severalDaysCanBePicked() throws {
        let host = host { MultiDatePicker("Days", selection: Bindable(log).days) }
        for day in ["11", "14", "20", "14"] { try host.tap(day) }
        #expect(Set(log.days.map(\.day)) == [11, 20])
    }

    @Test func theSearchTabGoesLast() throws {
        let host = host {
            TabView {
                Tab("Find", systemImage: "star", role: .search) { Color.clear }
                Tab("Home", systemImage: "house") { Color.clear }
            }
        }
        #expect(try host.frame(of: "Home").minX < host.frame(of: "Find").minX)
    }

    @Test func aTitleOpensItsMenu() throws {
        let item = Text("Body").navigationTitle("Notes").toolbar { ToolbarTitleMenu { Button("Rename") {} } }
        for screen in [AnyView(item), AnyView(Text("Body").navigationTitle("Notes") { Button("Rename") {} })] {
            let host = host { NavigationStack { screen } }
            try host.tap("Notes")
            host.settle()
            #expect(host.contains("Rename"))
        }
    }

    @Test func rotorsLeaveTheViewAsItIs() {
        let view = Text("List").accessibilityRotor("Fruit", entries: fruits, entryLabel: \.id)
            .accessibilityRotor(.headings) { ForEach(fruits) { AccessibilityRotorEntry($0.id, id: $0.id) } }
        #expect(host { view }.texts == ["List"])
    }
}
