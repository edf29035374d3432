import SheenSupport
import SheenViews
import Testing

@MainActor
struct ScaleTests {
    private struct Item: Identifiable {
        let id: Int
        var width: CGFloat = 1
    }

    private struct Row: View {
        @Binding var item: Item

        var body: some View { Color.red.frame(width: item.width, height: 1).named("row \(item.id)") }
    }

    private struct Rows: View {
        @State var items: [Item]
        let handOut: (Binding<[Item]>) -> Void

        var body: some View {
            VStack(spacing: 0) { ForEach($items) { Row(item: $0) } }.onAppear { handOut($items) }
        }
    }

    @Test func aChangeAmongBoundRowsRunsTheBodiesOfOnlyThoseThatChanged() throws {
        let costs = try [20, 500].map { count in
            var binding: Binding<[Item]>?
            let rig = Rig(Rows(items: (0..<count).map { Item(id: $0) }) { binding = $0 }, height: 1000)
            let items = try #require(binding)
            let inserting = rig.cost { items.wrappedValue.insert(Item(id: -1), at: 0) }.bodies
            let editing = rig.cost { items.wrappedValue[8].width = 30 }.bodies
            let removing = rig.cost { items.wrappedValue.removeFirst(3) }.bodies
            #expect(rig.frame("row 7").width == 30 && rig.frame("row 8").width == 1)
            _ = rig.cost { items.wrappedValue.reverse() }
            _ = rig.cost { items.wrappedValue[0].width = 40 }
            #expect(rig.frame("row \(count - 1)").width == 40 && rig.frame("row 7").width == 30)
            return [inserting, editing, removing]
        }
        #expect(costs[0] == costs[1])
    }

    private struct Nest: View {
        let depth: Int

        var body: some View {
            if depth == 0 { Color.red.named("leaf") } else { VStack { Nest(depth: depth - 1) }.padding(0) }
        }
    }

    @Test func viewsThatNestTooDeeplyAreLeftOutByName() {
        #expect(Rig(Nest(depth: 500)).box("leaf") != nil)
        let warnings = Log.recording { _ = Rig(Nest(depth: .max)).host.displayItem }
        #expect(warnings.count == 1 && warnings.joined().contains("nested more than 4000 deep"))
    }

    @Test func anyNumberOfTextsCanBeJoinedFromEitherEnd() {
        let words = (0..<20_000).map { "\($0) " }
        let appended = words.reduce(Text(verbatim: "")) { $0 + Text($1).bold() }
        let prepended = words.reversed().reduce(Text(verbatim: "")) { Text($1) + $0 }
        for text in [appended, prepended] { #expect(text.string(in: EnvironmentValues()) == words.joined()) }
    }

    @Test func textsThatNestTooDeeplyAreCutShortByName() {
        for join in [{ ($0 + $1).bold() }, { Text("\($0)\($1)") }] as [(Text, Text) -> Text] {
            func length(_ count: Int) -> Int {
                (0..<count).reduce(Text(verbatim: "")) { text, _ in join(text, Text(verbatim: "x")) }
                    .string(in: EnvironmentValues()).count
            }
            #expect(length(1000) == 1000)
            #expect(Log.recording { _ = length(1500) }.joined().contains("nested more than 1000 deep"))
        }
    }
}
