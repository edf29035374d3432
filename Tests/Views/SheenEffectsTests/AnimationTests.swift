import SheenEffects
import SheenTesting
import Testing

private struct Values {
    var x: CGFloat = 0
    var angle: Angle = .zero
}

private struct Square: CustomAnimation {
    func animate<Value: VectorArithmetic>(value: Value, time: TimeInterval, context: inout AnimationContext<Value>)
        -> Value?
    {
        time < 1 ? value.scaled(by: time * time) : nil
    }
}

@MainActor
struct AnimationTests {
    /// How far the block `a` is from the middle of the window.
    private func shift(_ host: TestHost) throws -> CGFloat { (try host.frame(of: "a").midX - 100).rounded() }

    @Test func tracksRunSideBySide() {
        let timeline = KeyframeTimeline(initialValue: Values()) {
            KeyframeTrack(\.x) {
                LinearKeyframe(10, duration: 1)
                MoveKeyframe(-10)
                for target in [20.0, 0] { LinearKeyframe(CGFloat(target), duration: 1) }
            }
            KeyframeTrack(\.angle) { CubicKeyframe(.radians(32), duration: 1) }
        }
        #expect(timeline.duration == 3)
        #expect([0.5, 1.5, 2.5, 9].map { timeline.value(time: $0).x } == [5, 5, 10, 0])
        // 3t² - 2t³ at a quarter is 5/32.
        #expect(timeline.value(time: 0.25).angle.radians == 5)
    }

    @Test func cubicsShareTheirVelocityAndSpringsInheritIt() {
        let cubics = KeyframeTimeline(initialValue: 0.0) {
            CubicKeyframe(8.0, duration: 1)
            CubicKeyframe(16.0, duration: 1)
        }
        // Hermite's formula with slopes 0 and 8 gives 8/2 - 8/8.
        #expect(cubics.value(time: 0.5) == 3)
        let kicked = KeyframeTimeline(initialValue: 0.0) {
            LinearKeyframe(10.0, duration: 1)
            SpringKeyframe(10.0, duration: 1, spring: Spring(stiffness: 4, damping: 4))
        }
        let expected: Double = 10 + 5 * exp(-1)
        #expect(abs(kicked.value(time: 1.5) - expected) < 1e-6)
    }

    @Test func keyframeAnimatorPlaysOnATriggerOrRepeats() throws {
        let scene = Stepped { step, _ in
            block("a", 10, 10).keyframeAnimator(initialValue: Values(), trigger: step) { content, value in
                content.offset(x: value.x)
            } keyframes: { start in
                KeyframeTrack(\.x) { LinearKeyframe(start.x + 40, duration: 1) }
            }
        }
        #expect(scene.host.isIdle)
        scene.step(animated: false, wait: 0.5)
        scene.step(animated: false, wait: 2)
        #expect(try shift(scene.host) == 60)
        #expect(scene.host.isIdle)

        let host = show(
            KeyframeAnimator(initialValue: 0.0) { value in
                block("a", 10, 10).offset(x: value)
            } keyframes: { _ in
                LinearKeyframe(40.0, duration: 1)
            })
        host.advance(by: 2.25)
        #expect(try shift(host) == 10)
    }

    @Test(arguments: [(0.5, 10), (1.5, 40), (2.5, 30), (3.5, 0)] as [(Double, CGFloat)])
    func phasesGoRoundOnceForATrigger(time: Double, expected: CGFloat) throws {
        let scene = Stepped { step, _ in
            block("a", 10, 10).phaseAnimator([0.0, 20, 60], trigger: step) { content, phase in
                content.offset(x: phase)
            } animation: { _ in
                .linear(duration: 1)
            }
        }
        scene.step(animated: false, wait: time)
        #expect(try shift(scene.host) == expected)
    }

    @Test func phasesLoopWithNoTrigger() throws {
        let host = show(
            PhaseAnimator([0.0, 40]) {
                block("a", 10, 10).offset(x: $0)
            } animation: { _ in
                .linear(duration: 1)
            })
        host.advance(by: 4.25)
        #expect(try shift(host) == 10)
    }

    @Test func scopedCustomAnimationLeavesTheViewAlone() throws {
        let scene = Stepped { step, _ in
            block("a", 10, 10).offset(x: CGFloat(step)).animation(Animation(Square())) {
                $0.offset(x: CGFloat(step) * 80)
            }
        }
        scene.step(animated: false, wait: 0.5)
        #expect(try shift(scene.host) == 21)
    }

    @Test func composedTransitionsBringTheirAnimation() throws {
        let scene = Stepped { step, _ in
            if step == 1 {
                block("a", 10, 10).transition(
                    .blurReplace.combined(with: .offset(x: 40)).animation(.linear(duration: 2)))
                EmptyView().transition(.opacity.combined(with: .scale)).transition(
                    step > 0 ? .slide : .move(edge: .top))
            }
        }
        scene.step(animated: false, wait: 0.5)
        #expect(try shift(scene.host) == 30)
    }

    @Test func symbolEffectsTouchOnlySymbols() throws {
        let scene = Stepped { step, _ in
            HStack(spacing: 0) {
                Image(systemName: "square.fill").resizable().frame(width: 50, height: 50)
                block("a", 50, 50)
            }
            .symbolEffect(.pulse, value: step)
        }
        scene.step(animated: false, wait: 1)
        let picture = try scene.host.snapshot()
        picture.expect(75, 50, is: 0xB3B3B3)
        picture.expect(125, 50, is: 0)
        #expect(scene.host.settle())
    }

    @Test(arguments: [(ScaleSymbolEffect.scale.up, 1.25), (.scale.down.byLayer, 0.75)])
    func aSymbolEffectIsAValueOfItsOwnType(effect: ScaleSymbolEffect, factor: Double) throws {
        let scene = Stepped { step, _ in
            Image(systemName: "square.fill").resizable().frame(width: 80, height: 80)
                .symbolEffect(effect, isActive: step > 0)
        }
        func width() throws -> Double {
            let picture = try scene.host.snapshot()
            return Double((0..<200).count { picture[CGFloat($0), 50].red < 128 })
        }
        let atRest = try width()
        scene.step(animated: false, wait: 1)
        #expect(atRest > 50)
        #expect(try abs(width() - atRest * factor) <= 2)
    }

    @Test func aScaledShapesAnchorAnimates() throws {
        let scene = Stepped { step, _ in Rectangle().scale(0.1, anchor: step == 0 ? .leading : .trailing).fill(.black) }
        scene.step(wait: 0.5)
        try scene.host.snapshot().expect(100, 50, is: 0)
    }

    @Test func contentCrossFades() throws {
        let scene = Stepped { step, _ in
            Image(systemName: step == 0 ? "square.fill" : "square").resizable().frame(width: 50, height: 50)
                .contentTransition(.opacity)
        }
        scene.step(wait: 0.25)
        try scene.host.snapshot().expect(100, 50, is: 0x404040)
        #expect(scene.host.settle())
        try scene.host.snapshot().expect(100, 50, is: 0xFFFFFF)
    }
}
