import SheenGestures
import SheenTesting
import Testing

private struct Follower: View {
    @GestureState private var translation: CGSize = .zero
    @State private var ending: String = "none"

    var body: some View {
        let seen = translation.width
        Text(ending).frame(width: 100, height: 100).contentShape(Rectangle())
            .gesture(
                DragGesture().updating($translation) { value, state, _ in state = value.translation }
                    .onEnded { _ in ending = "saw \(seen)" }
            )
            .offset(translation)
    }
}

private struct Swipe: Gesture {
    @Environment(\.displayScale) var scale: CGFloat

    var body: some Gesture<CGFloat> { DragGesture().map { $0.translation.width * scale } }
}

@MainActor
struct MovementTests {
    @Test func dragReportsSpacesVelocityAndPrediction() throws {
        var (local, global): (DragGesture.Value?, DragGesture.Value?)
        let stage = Stage { square, _ in
            square.gesture(DragGesture().onEnded { local = $0 })
                .simultaneousGesture(DragGesture(coordinateSpace: .global).onEnded { global = $0 })
                .scaleEffect(2)
        }
        stage.host.drag(from: Stage.center, to: stage.at(100), duration: 0.5)
        let (inner, outer) = (try #require(local), try #require(global))
        #expect(inner.startLocation == CGPoint(x: 50, y: 50))
        #expect(inner.translation == CGSize(width: 50, height: 0))
        #expect(abs(inner.velocity.width - 100) < 0.01)
        #expect(outer.location == stage.at(100))
        #expect(abs(outer.predictedEndTranslation.width - 150) < 0.01)
    }

    @Test func dragSurvivesUpdatesUsesNewClosuresAndResetsItsState() throws {
        let host = TestHost(Follower())
        host.pointerDown(at: Stage.center)
        for x in [220.0, 240, 270] { host.pointerMove(to: CGPoint(x: x, y: 150)) }
        #expect(abs(try host.frame(of: "none").midX - 270) <= 0.5)
        host.pointerUp()
        #expect(abs(try host.frame(of: "saw 70.0").midX - 200) <= 0.5)
    }

    @Test func cancellingResetsStateWithoutEnding() throws {
        let host = TestHost(Follower())
        host.pointerDown(at: Stage.center)
        host.pointerMove(to: CGPoint(x: 260, y: 150))
        host.send(.activation(false))
        #expect(abs(try host.frame(of: "none").midX - 200) <= 0.5)
    }

    @Test func customErasedAndOptionalGestures() {
        let stage = Stage { square, stage in
            let absent: AnyGesture<Void>? = nil
            return square.gesture(absent).gesture(Swipe().onEnded { stage.note("\($0)") })
                .environment(\.displayScale, 3)
        }
        stage.host.drag(from: Stage.center, to: stage.at(20))
        #expect(stage.log == ["60.0"])
    }

    @Test func sequenceDragsOnlyAfterTheLongPress() {
        let stage = Stage { square, stage in
            square.gesture(
                LongPressGesture().sequenced(before: DragGesture()).onChanged {
                    switch $0 {
                    case .first: stage.note("pressing")
                    case .second(_, let drag): stage.note("\(drag?.translation.width ?? -1)")
                    }
                })
        }
        stage.host.drag(from: Stage.center, to: stage.at(40))
        stage.host.pointerDown(at: Stage.center)
        stage.host.advance(by: 0.6)
        stage.host.pointerMove(to: stage.at(25))
        stage.host.pointerUp()
        #expect(stage.log == ["pressing", "pressing", "-1.0", "25.0"])
    }

    @Test func twoFingersMagnifyAndRotateAtOnce() throws {
        var result: SimultaneousGesture<MagnifyGesture, RotationGesture>.Value?
        let stage = Stage { square, _ in
            square.gesture(MagnifyGesture().simultaneously(with: RotationGesture()).onEnded { result = $0 })
        }
        stage.host.pointerDown(at: stage.at(0), with: .finger(0))
        stage.host.pointerDown(at: stage.at(20), with: .finger(1))
        for point in [stage.at(0, 30), stage.at(-40), stage.at(0, -60)] {
            stage.host.pointerMove(to: point, with: .finger(1))
        }
        stage.host.pointerUp(with: .finger(1))
        let (scale, angle) = (try #require(result?.first), try #require(result?.second))
        #expect(abs(scale.magnification - 3) < 1e-9)
        #expect(scale.startAnchor == UnitPoint(x: 0.6, y: 0.5))
        #expect(abs(angle.degrees - 270) < 1e-9)
    }

    @Test func wheelMagnifiesWithControlAndRotatesWithShiftToo() {
        var (scales, angles): ([CGFloat], [Double]) = ([], [])
        let stage = Stage { square, _ in
            square.gesture(MagnificationGesture().onEnded { scales.append($0) })
                .gesture(RotationGesture().onEnded { angles.append($0.radians) })
        }
        for modifiers: EventModifiers in [[], .control, .control, [.control, .shift]] {
            stage.host.scroll(at: Stage.center, by: CGSize(width: 0, height: -200), modifiers: modifiers)
        }
        stage.host.settle()
        #expect(scales == [CGFloat(exp(1.0))])
        #expect(angles == [0.5])
    }
}
