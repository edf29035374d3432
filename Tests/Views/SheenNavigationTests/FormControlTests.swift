import SheenControls
import SheenLists
import SheenNavigation
import SheenTesting
import Testing

private struct FruitForm: View {
    @State private var fruit: String = "Fig"

    var body: some View {
        NavigationStack {
            Form {
                Picker("Fruit", selection: $fruit) { ForEach(["Fig", "Lime"], id: \.self) { Text($0) } }
                    .pickerStyle(.navigationLink)
                Menu("Edit") {
                    Button("Cut") {}
                    Section { Button("Delete") {} }
                }
            }
        }
    }
}

@MainActor struct FormControlTests {
    private let host: TestHost = TestHost(FruitForm(), size: CGSize(width: 400, height: 600))

    @Test func linkPickerPushesItsOptionsAndPopsOnAChoice() throws {
        try host.tap("Fruit")
        host.settle()
        #expect(!host.contains("Edit"))
        try host.tap("Lime")
        host.settle()
        #expect(try host.find("Fruit").value == "Lime")
    }

    @Test func aSectionStartsAGroupInAMenu() throws {
        try host.tap("Edit")
        host.settle()
        let gap = try host.frame(of: "Delete").minY - host.frame(of: "Cut").maxY
        #expect(abs(gap - 8) < 1)
    }
}
