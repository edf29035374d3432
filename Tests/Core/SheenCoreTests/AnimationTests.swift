import SheenViews
import Testing

@MainActor
struct AnimationTests {
    @Test func curves() {
        let table: [(UnitCurve, [Double])] = [
            (.easeIn, [0.09, 0.32, 0.62]), (.easeOut, [0.38, 0.68, 0.91]), (.easeInOut, [0.13, 0.5, 0.87]),
        ]
        for (curve, values) in table {
            for (x, y) in zip([0.25, 0.5, 0.75], values) { #expect(isNear(curve.value(at: x), y, within: 0.01)) }
        }
    }

    @Test func springParameters() {
        let bouncy = Spring(duration: 0.5, bounce: 0.3)
        #expect(isNear(bouncy.stiffness, 157.9, within: 0.05) && isNear(bouncy.damping, 17.6, within: 0.05))
        let physical = Spring(mass: 1, stiffness: 100, damping: 10)
        #expect(isNear(physical.duration, 0.63, within: 0.005) && isNear(physical.bounce, 0.5))
    }

    @Test func defaults() {
        #expect([Animation.linear, .easeIn, .easeOut, .easeInOut].allSatisfy { $0.duration == 0.35 })
        let springs: [(Animation, response: Double, damping: Double)] = [
            (.default, 0.55, 1), (.spring(), 0.5, 0.825), (.snappy, 0.5, 0.85), (.bouncy, 0.5, 0.7),
        ]
        for (animation, response, damping) in springs {
            let expected: Double = Spring(response: response, dampingRatio: damping).value(target: 1.0, time: 0.2)
            #expect(isNear(animation.progress(at: 0.2) ?? 0, expected))
        }
    }

    @Test(arguments: [0.2, 1, 2.5])
    func aSpringSolvesItsEquation(ratio: Double) {
        let spring = Spring(response: 0.5, dampingRatio: ratio)
        var (position, velocity) = (0.0, 3.0)
        for _ in 0..<30_000 {
            let force: Double = spring.stiffness * (1 - position) - spring.damping * velocity
            velocity += force * 1e-5
            position += velocity * 1e-5
        }
        #expect(isNear(spring.value(target: 1.0, initialVelocity: 3, time: 0.3), position, within: 1e-3))
        #expect(isNear(spring.velocity(target: 1.0, initialVelocity: 3, time: 0.3), velocity, within: 1e-2))
        #expect(isNear(spring.value(target: 1.0, time: spring.settlingDuration), 1, within: 0.0011))
    }

    @Test func aTickOfATransformRunsNoBodyAndNoLayout() {
        let x = Knob(0.0)
        let rig = Rig(Reading { Color.red.named("it").offset(x: x.value).opacity(1 - x.value / 200) })
        withAnimation(.linear(duration: 1)) { x.value = 100 }
        rig.update()
        let cost = rig.cost { rig.advance(by: 0.25) }
        #expect(cost.bodies == 0 && cost.measures == 0 && cost.layouts == 0)
        #expect(rig.frame("it").minX == 25)
        rig.advance(by: 0.75)
        #expect(rig.frame("it").minX == 100)
        #expect(rig.host.nextUpdateTime == nil)
    }

    @Test func anInterruptionKeepsPositionAndVelocity() {
        let x = Knob(0.0)
        let rig = Rig(Reading { Color.red.named("it").offset(x: x.value) })
        withAnimation(.spring) { x.value = 100 }
        rig.advance(by: 0.0999)
        let before = rig.frame("it").minX
        rig.advance(by: 0.0001)
        let at = rig.frame("it").minX
        withAnimation(.spring) { x.value = -100 }
        rig.advance(by: 0.0001)
        #expect(isNear(rig.frame("it").minX - at, at - before, within: 1e-3))
    }

    @Test func aScopedAnimationStartsFromWhereTheViewWasOnScreen() {
        let width = Knob(100.0)
        let rig = Rig(
            Reading {
                VStack {
                    Color.red.named("it").frame(width: width.value).animation(.linear(duration: 1), value: width.value)
                }
            })
        width.value = 200
        rig.advance(by: 0.5)
        #expect(rig.frame("it") == rect(75, 0, 150, 100))
    }

    @Test func anEndlessAnimationRepeatsUntilTheValueChanges() {
        let x = Knob(0.0)
        let rig = Rig(Reading { Color.red.named("it").offset(x: x.value) })
        withAnimation(.linear(duration: 1).repeatForever()) { x.value = 100 }
        rig.advance(by: 101.25)
        #expect(isNear(rig.frame("it").minX, 75))
        withAnimation(.linear(duration: 1)) { x.value = 0 }
        rig.advance(by: 0.5)
        #expect(isNear(rig.frame("it").minX, 37.5))
        rig.advance(by: 0.5)
        #expect(rig.host.nextUpdateTime == nil)
    }

    @Test func anAnimatableModifierRunsItsBodyWithPresentedValues() {
        struct Width: ViewModifier, @MainActor Animatable {
            var animatableData: Double
            func body(content: Content) -> some View { content.frame(width: animatableData * animatableData) }
        }
        let root = Knob(0.0)
        let rig = Rig(Reading { Color.red.named("it").modifier(Width(animatableData: root.value)) })
        withAnimation(.linear(duration: 1)) { root.value = 12 }
        rig.advance(by: 0.5)
        #expect(rig.frame("it").width == 36)
    }

    @Test func aRemovalReversedMidwayKeepsItsState() {
        let (isShown, events) = (Knob(true), Journal<String>())
        let row = Stateful(value: 10.0) { width in
            Color.red.frame(width: width.wrappedValue).named("it")
                .onAppear { width.wrappedValue += 30 }.onDisappear { events.entries.append("gone") }
        }
        let rig = Rig(
            Reading {
                ZStack {
                    Color.blue
                    if isShown.value { row.transition(.offset(y: 100)) }
                }
            })
        withAnimation(.linear(duration: 1)) { isShown.value = false }
        rig.advance(by: 0.5)
        #expect(rig.frame("it") == rect(130, 50, 40, 100))
        withAnimation(.linear(duration: 1)) { isShown.value = true }
        rig.advance(by: 2)
        #expect(rig.frame("it") == rect(130, 0, 40, 100))
        #expect(events.entries.isEmpty)
        withAnimation(.linear(duration: 1)) { isShown.value = false }
        rig.advance(by: 1)
        #expect(rig.box("it") == nil)
        #expect(events.entries == ["gone"])
    }

    @Test func anInsertionPlaysItsOwnAnimation() {
        let isShown = Knob(false)
        let transition = AnyTransition.move(edge: .top).animation(.linear(duration: 1))
        let rig = Rig(Reading { ZStack { if isShown.value { Color.red.named("it").transition(transition) } } })
        isShown.value = true
        rig.advance(by: 0.25)
        #expect(rig.frame("it") == rect(0, -75, 300, 100))
    }

    @Test func completionWaitsForTheAnimation() {
        let (x, events) = (Knob(0.0), Journal<Int>())
        let rig = Rig(Reading { Color.red.offset(x: x.value) })
        withAnimation(.linear(duration: 1)) {
            x.value = 1
        } completion: {
            events.entries.append(1)
        }
        rig.advance(by: 0.9)
        #expect(events.entries.isEmpty)
        rig.advance(by: 0.1)
        #expect(events.entries == [1])
    }

    @Test func timelines() {
        let zero = Date(timeIntervalSinceReferenceDate: 0)
        let entries = PeriodicTimelineSchedule(from: zero, by: 5).entries(from: zero + 12, mode: .normal)
        #expect(entries.prefix(3).map(\.timeIntervalSinceReferenceDate) == [10, 15, 20])

        let seen = Journal<Date>()
        let rig = Rig(Color.red)
        let start = rig.host.graph.clock.date
        rig.host.show(
            TimelineView(.periodic(from: start, by: 2)) { context in
                let _ = seen.entries.append(context.date)
                Color.red
            })
        for _ in 0..<5 { rig.advance(by: 1) }
        #expect(seen.entries.map { $0.timeIntervalSince(start).rounded() } == [0, 2, 4])
        #expect(isNear(rig.host.nextUpdateTime ?? 0, 6, within: 1e-3))
    }

    @Test func rotationInPerspective() {
        let view = Color.red.named("it").rotation3DEffect(.degrees(45), axis: (1, 0, 0), anchorZ: 2, perspective: 2)
        let rig = Rig(view, width: 100, height: 50)
        let m = rig.box("it")?.transform() ?? ProjectionTransform()
        let actual: [CGFloat] = [m.m21, m.m22, m.m23, m.m31, m.m32, m.m33]
        for (value, expected) in zip(actual, [-0.70711, 0.35355, -0.014142, 19.0919, 18.2825, 1.38184]) {
            #expect(isNear(value, expected, within: 1e-4))
        }
    }
}
