import SheenControls
import SheenTesting
import Testing

@MainActor struct GroupTests {
    private struct Endless: View {
        let depth: Int

        var body: some View { DisclosureGroup("Level \(depth)") { AnyView(Endless(depth: depth + 1)) } }
    }

    @Test func disclosureBuildsContentOnlyWhenOpen() throws {
        let host = TestHost { Endless(depth: 1) }
        try host.choose("Level 1")
        #expect(host.texts == ["Level 1", "Level 2"])
        host.press(keys: .tab, .leftArrow)
        host.settle()
        #expect(host.texts == ["Level 1"])
    }

    @Test func groupBoxPadsItsContent() throws {
        let host = TestHost { GroupBox("Title") { Text("Body") } }
        #expect(try host.frame(of: "Title").minX == 16)
        #expect(try abs(host.find("Body").center.x - 200) <= 1)
    }

    @Test func controlGroupSharesItsWidth() throws {
        let host = TestHost {
            ControlGroup {
                Button("Undo") {}
                Button("Redo all") {}
            }
        }
        #expect(try abs(host.frame(of: "Undo").width - host.frame(of: "Redo all").width) <= 1)
    }

    @Test func gaugeReportsItsFraction() throws {
        let host = TestHost {
            Gauge(value: 30, in: 20...60) { Text("Speed") }.gaugeStyle(.accessoryCircular)
            Gauge(value: Double.nan, in: 1...1) { Text("Broken") }
        }
        #expect(try host.find("Speed").value == "25%")
        #expect(try host.find("Broken").value == "0%")
    }

    @Test func tooltipWaitsAndLeavesWithTheMouse() throws {
        let host = TestHost { Button("Go") {}.help("Starts it") }
        host.pointerMove(to: try host.find("Go").center)
        host.advance(by: 0.5)
        #expect(!host.contains("Starts it"))
        host.advance(by: 0.5)
        #expect(host.contains("Starts it"))
        host.pointerMove(to: .zero)
        #expect(!host.contains("Starts it"))
    }

    @Test func searchNamesTheQuery() {
        #expect(TestHost { ContentUnavailableView.search(text: "fig") }.contains("No Results for “fig”"))
    }
}
