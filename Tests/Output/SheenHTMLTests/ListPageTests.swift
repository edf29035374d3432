import SheenHTML
import Testing

@MainActor
struct ListPageTests {
    private func page(_ modify: (Text) -> some View) -> String {
        StaticHTMLRenderer(
            List {
                Text("One")
                modify(Text("Two"))
            }
        ).html
    }

    @Test func rowsKeepTheirOptions() {
        #expect(page { $0.badge(37) }.contains(">37<"))
        #expect(
            page { $0.listRowInsets(EdgeInsets(top: 1, leading: 2, bottom: 3, trailing: 4)) }.contains(
                "padding-inline:2px 4px"))
        #expect(page { $0.listRowBackground(Text("Behind")) }.contains("Behind"))
        #expect(page { $0 }.contains("border-top"))
        #expect(!page { $0.listRowSeparator(.hidden) }.contains("border-top"))
    }

    @Test func onlyInsetGroupsAreRounded() {
        #expect(page { $0 }.contains("border-radius:10px"))
        #expect(!StaticHTMLRenderer(List { Text("One") }.listStyle(.plain)).html.contains("border-radius:10px"))
    }
}
