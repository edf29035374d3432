import SheenScrolling
import SheenTesting
import Testing

@MainActor
struct PhysicsTests {
    /// Lets go at 1000 points a second, at an offset of 190.
    private func fling(rows: Int, rate: Double) -> Rig {
        let rig = Rig(rows: rows, height: 400)
        rig.host.frameRate = rate
        rig.host.drag(from: point(100, 300), to: point(100, 100), duration: 0.2)
        return rig
    }

    @Test(arguments: [30.0, 60, 120]) func flingFollowsTheFormula(rate: Double) {
        let rig = fling(rows: 100, rate: rate)
        #expect(near(rig.y, 190))
        rig.host.advance(by: 0.5)
        #expect(near(rig.y - 190, 315.9))
        #expect(rig.host.settle())
        #expect(near(rig.y - 190, 499.5))
    }

    @Test(arguments: [30.0, 60, 120]) func flingBouncesAtTheExactMoment(rate: Double) {
        let rig = fling(rows: 35, rate: rate)
        let friction: Double = -1000 * log(0.998)
        let impact: Double = 1000 - 110 * friction
        let elapsed: Double = 0.3 - log(1000 / impact) / friction
        let expected: Double = 300 + impact * elapsed * exp(-10 * elapsed)
        rig.host.advance(by: 0.3)
        #expect(near(rig.y, expected))
        rig.host.settle()
        #expect(rig.y == 300)
    }

    @Test(arguments: [(5.0, 2.74), (100, 52.02), (400, 178.98), (960, 340.65)])
    func rubberBand(pull: Double, stretch: Double) {
        let rig = Rig(rows: 100, height: 960)
        rig.host.pointerDown(at: point(100, 0))
        rig.host.pointerMove(to: point(100, 10 + pull))
        #expect(near(rig.y, -stretch, within: 0.01))
    }

    @Test(arguments: [30.0, 60, 120]) func returnsFromOverscroll(rate: Double) {
        let rig = Rig(rows: 100, height: 960)
        rig.host.frameRate = rate
        let pull: CGFloat = 96_000 / (860 * 0.55)
        rig.host.pull(from: point(100, 0), to: point(100, 10 + pull))
        #expect(near(rig.y, -100))
        rig.host.advance(by: 0.2)
        #expect(near(rig.y, -40.6))
    }

    @Test func contentDoesNotJumpAtTheSlop() {
        let rig = Rig(rows: 100)
        rig.host.pointerDown(at: point(100, 150))
        for (y, offset) in [(141.0, 0.0), (140, 0), (139, 1), (100, 40)] {
            rig.host.pointerMove(to: point(100, y))
            #expect(near(rig.y, offset))
        }
    }

    @Test func pauseBeforeLiftingLeavesItStill() {
        let rig = Rig(rows: 100)
        rig.host.pull(from: point(100, 150), to: point(100, 40))
        #expect(rig.host.settle())
        #expect(near(rig.y, 100))
    }
}
