import SheenControls
import SheenTesting
import Testing

@MainActor
struct LabelMeasureTests {
    @Test func theTitleFollowsTheReservedWidthAndTheGap() throws {
        let label = Label(title: { Text("Title") }, icon: { Color.red.frame(width: 10, height: 10) })
        func start(of view: some View) throws -> CGFloat {
            try TestHost(view.frame(maxWidth: .infinity, alignment: .leading)).frame(of: "Title").minX
        }
        #expect(try start(of: label) == 18)
        #expect(try start(of: label.labelReservedIconWidth(40).labelIconToTitleSpacing(3)) == 43)
    }
}
