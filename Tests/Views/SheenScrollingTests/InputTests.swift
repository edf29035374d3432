import SheenLists
import SheenTesting
import Testing

@MainActor
struct InputTests {
    private func buttons(_ presses: Model<Int>) -> Rig {
        Rig {
            ScrollView {
                LazyVStack(spacing: 0) {
                    ForEach(0..<200) { number in
                        Button(action: { presses.value += 1 }) { Row(number: number, height: 40) }
                    }
                }
            }
        }
    }

    @Test func draggingFromAButtonScrollsAndDoesNotPressIt() {
        let presses = Model(0)
        let rig = buttons(presses)
        rig.host.pull(from: point(100, 150), to: point(100, 90))
        #expect(near(rig.y, 50))
        #expect(presses.value == 0)
        rig.host.tap(at: point(100, 100))
        #expect(presses.value == 1)
    }

    @Test func touchCatchesAFlingWithoutPressing() {
        let presses = Model(0)
        let rig = buttons(presses)
        rig.host.drag(from: point(100, 190), to: point(100, 10), duration: 0.1, with: .finger(0))
        rig.host.advance(by: 0.2)
        let caught = rig.y
        rig.host.tap(at: point(100, 100), with: .finger(0))
        rig.host.settle()
        #expect(rig.y == caught)
        #expect(presses.value == 0)
    }

    @Test func tabKeepsTheFocusInViewThroughUnbuiltRows() throws {
        let rig = buttons(Model(0))
        for _ in 0..<20 {
            rig.host.press(.tab)
            rig.host.advance(by: 0.5)
        }
        let focused = try #require(rig.host.views.last { $0.isFocused })
        #expect(focused.frame.maxY <= 200)
        #expect(try rig.top(of: 19) == focused.frame.minY)
        rig.pan(y: 3000)
        #expect(rig.host.views.contains { $0.isFocused })
    }

    @Test func nestedViewsShareDragsByAxis() throws {
        let rig = Rig {
            ScrollView {
                ScrollView(.horizontal) { Row(number: 1, height: 150).frame(width: 900) }
                Row(number: 2, height: 900)
            }
        }
        rig.host.pull(from: point(200, 100), to: point(90, 100))
        #expect(try rig.host.frame(of: "1").origin == point(-100, 0))
        rig.host.pull(from: point(200, 100), to: point(200, 60))
        #expect(try rig.host.frame(of: "1").origin == point(-100, -30))
        rig.pan(y: 10)
        #expect(near(rig.y, 40))
    }

    @Test func wheelNotchesAddUpAndStopAtTheEnd() {
        let rig = Rig(rows: 20)
        for (notches, expected) in [(3, 150.0), (3, 200)] {
            for _ in 0..<notches {
                rig.host.scroll(at: point(100, 100), by: CGSize(width: 0, height: 50), isPrecise: false)
                rig.host.advance(by: 0.03)
            }
            #expect(rig.host.settle())
            #expect(near(rig.y, expected))
        }
    }

    @Test func keys() {
        let rig = Rig(rows: 100)
        let steps: [(KeyEquivalent, CGFloat)] = [(.downArrow, 44), (.pageDown, 200), (.end, 1800), (.home, 0)]
        for (key, expected) in steps {
            rig.host.press(key)
            rig.host.settle()
            #expect(near(rig.y, expected))
        }
    }

    @Test func indicatorCanBeDragged() {
        let rig = Rig(rows: 100)
        // The track is 194 long and the thumb 36, which leaves 158 for the range of 1800.
        rig.host.pull(from: point(295, 10), to: point(295, 89))
        #expect(near(rig.y, 900))
    }

    @Test func disabledAndFittingViewsStay() {
        let disabled = Rig { ScrollView { Row(number: 0, height: 900) }.scrollDisabled(true) }
        let fitting = Rig { ScrollView { Row(number: 0) }.scrollBounceBehavior(.basedOnSize) }
        for rig in [disabled, fitting] {
            rig.host.pull(from: point(100, 150), to: point(100, 50))
            rig.pan(y: 30)
            #expect(rig.y == 0)
        }
    }

    @Test func phasesOfAFling() {
        let phases = Model<[ScrollPhase]>([])
        let host = TestHost(ScrollView { Row(number: 0, height: 9000) }.onScrollPhaseChange { phases.value.append($1) })
        host.drag(from: point(100, 250), to: point(100, 50))
        host.settle()
        #expect(phases.value == [.interacting, .decelerating, .idle])
    }

    @Test func scrollableStaysStillAndGetsItsTaps() throws {
        let (offset, taps) = (Model(CGPoint.zero), Model(0))
        let view = Button(action: { taps.value += 1 }) { Row(number: 0, height: 300) }
            .scrollable(.horizontal, contentSize: CGSize(width: 800, height: 300), offset: offset.binding)
        let host = TestHost(view)
        host.pull(from: point(300, 100), to: point(190, 100))
        #expect(near(offset.value.x, 100))
        #expect(try host.frame(of: "0").minX == 0)
        host.tap(at: point(100, 100))
        #expect(taps.value == 1)

        offset.value.x = 400
        host.pull(from: point(300, 100), to: point(190, 100))
        #expect(offset.value.x > 440)
        host.settle()
        #expect(offset.value == point(400, 0))
    }

    @Test func pullingRefreshesOnceAndHoldsTheListOpen() async {
        let count = Model(0)
        let rig = Rig(height: 400) { ScrollView { Row(number: 0) }.refreshable { count.value += 1 } }
        rig.host.pull(from: point(100, 10), to: point(100, 300))
        rig.host.advance(by: 2)
        #expect(rig.y == -56)
        for _ in 0..<20 { await Task.yield() }
        #expect(rig.host.settle())
        #expect(rig.y == 0)
        #expect(count.value == 1)
    }
}
