import SheenCore
import SheenPreviews
import Testing

final class Theme {}

extension EnvironmentValues {
    @Entry var typed: Double = 2
    @Entry var inferred = "plain"
    @Entry var absent: Int?
    @Entry var theme: Theme = Theme()
    @Entry var action: () -> Int = { 4 }
}

@MainActor struct EntryTests {
    @Test func entriesHaveDefaultsAndCanBeSet() {
        var values = EnvironmentValues()
        #expect(values.typed == 2)
        #expect(values.absent == nil)
        #expect(values.action() == 4)
        #expect(values.theme === EnvironmentValues().theme)
        values.inferred += "er"
        #expect(values.inferred == "plainer")
    }
}
