import SheenControls
import SheenTesting
import Testing

@MainActor struct SliderTests {
    let value: Model<Double> = Model(0)

    /// The knob is 27 wide, so its middle travels from 13.5 to 213.5.
    private func host(in range: ClosedRange<Double> = 0...1, step: Double? = nil) -> TestHost {
        TestHost(width: 227) { Slider(value: value.binding, in: range, step: step) { Text("Level") } }
    }

    @Test func knobFollowsThePointerWithoutJumping() {
        let host = host(in: 0...100)
        host.tap(at: CGPoint(x: 20, y: 300))
        #expect(value.value == 0)
        host.drag(from: CGPoint(x: 20, y: 300), to: CGPoint(x: 120, y: 0))
        #expect(value.value == 50)
    }

    @Test func stepsAreExactAndStayInRange() throws {
        let host = host(in: 0...1.05, step: 0.1)
        host.press(keys: .tab, .rightArrow, .rightArrow, .upArrow)
        #expect(value.value == 0.3)
        #expect(try host.find("Level").value == "0.3")
        host.press(.end)
        #expect(value.value == 1)
    }

    @Test func reportsEditing() {
        let events = Model<[Bool]>([])
        let host = TestHost { Slider(value: value.binding) { events.value.append($0) } }
        host.drag(from: CGPoint(x: 50, y: 300), to: CGPoint(x: 90, y: 300))
        #expect(events.value == [true, false])
    }

    @Test func valueLabelsKeepTheirRoom() throws {
        let host = TestHost {
            Slider(value: value.binding) {
                Text("Level")
            } minimumValueLabel: {
                Text("0")
            } maximumValueLabel: {
                Text("1")
            }
        }
        #expect(try host.frame(of: "0").width > 5)
        #expect(try host.frame(of: "1").width > 5)
    }

    @Test func aFingerMustStartOnTheKnob() {
        host().tap(at: CGPoint(x: 150, y: 300), with: .finger(0))
        #expect(value.value == 0)
    }

    @Test(
        arguments: [3.0...3.0, -Double.infinity...Double.infinity, -1e308...1e308],
        [Double.nan, 0, -1, .leastNonzeroMagnitude, 1])
    func survivesBadNumbers(range: ClosedRange<Double>, step: Double) throws {
        value.value = .nan
        let host = host(in: range, step: step)
        try host.tap("Level")
        host.press(keys: .tab, .rightArrow)
        #expect(range.contains(value.value))
    }

    private struct Page: View {
        @State private var level: Double = 0

        var body: some View {
            Slider(value: $level)
            ForEach(0..<200) { _ in Color.red.frame(height: 1) }
        }
    }

    @Test func draggingLaysOutOnlyTheSlider() throws {
        let host = TestHost { VStack(spacing: 0) { Page() } }
        let slider = try #require(host.views.first)
        host.pointerDown(at: slider.center)
        host.settle()
        let before = host.scene.host.graph.statistics.layouts
        host.pointerMove(to: CGPoint(x: 300, y: slider.center.y))
        #expect(host.views.first?.value != "0.5")
        #expect(host.scene.host.graph.statistics.layouts - before <= 3)
    }
}
