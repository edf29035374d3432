import SheenLists
import SheenTesting
import Testing

@MainActor
struct PopupScrollingTests {
    private func openPicker(at selected: Int) throws -> TestHost {
        let picker = Picker("Size", selection: .constant(selected)) { ForEach(0..<40) { Text("Item \($0)") } }
        let host = TestHost(picker.scrollDisabled(true), size: CGSize(width: 300, height: 300))
        try host.tap("Item \(selected)")
        host.settle()
        return host
    }

    @Test func aLongPopupStartsAtItsSelection() throws {
        let frame = try openPicker(at: 30).frame(of: "Item 29")
        #expect(frame.minY > 0 && frame.maxY < 300)
    }

    @Test func aPopupScrollsWhateverItsAnchorSays() throws {
        let host = try openPicker(at: 0)
        let before = try host.frame(of: "Item 2")
        host.scroll(at: CGPoint(x: before.midX, y: before.midY), by: CGSize(width: 0, height: 30))
        host.settle()
        #expect(abs(try host.frame(of: "Item 2").minY - (before.minY - 30)) < 0.5)
    }
}
