import SheenGestures
import SheenTesting
import Testing

@MainActor
struct PressTests {
    @Test func tapGivesItsLocationAndIgnoresOtherPresses() {
        let stage = Stage { square, stage in square.onTapGesture { stage.note("\($0.x),\($0.y)") } }
        stage.host.tap(at: stage.at(10, -20))
        stage.host.tap(at: stage.at(80))
        stage.host.tap(at: stage.at(0), with: .secondaryButton)
        stage.host.drag(from: stage.at(0), to: stage.at(30))
        #expect(stage.log == ["60.0,30.0"])
        #expect(stage.host.isIdle)
    }

    @Test func aDoubleTapMayComeFromTouchesWithDifferentNumbers() {
        let stage = Stage { square, stage in square.onTapGesture(count: 2) { stage.note("double") } }
        stage.host.tap(at: Stage.center, with: .finger(41))
        stage.host.tap(at: Stage.center, with: .finger(42))
        #expect(stage.log == ["double"])
    }

    @Test func singleTapWaitsForADoubleTapInside() {
        let stage = Stage { square, stage in
            square.onTapGesture(count: 2) { stage.note("double") }.onTapGesture { stage.note("single") }
        }
        stage.host.tap(at: Stage.center)
        stage.host.advance(by: 0.2)
        #expect(stage.log.isEmpty)
        stage.host.tap(at: Stage.center)
        stage.host.advance(by: 1)
        #expect(stage.log == ["double"])
        stage.host.tap(at: Stage.center)
        stage.host.advance(by: 0.4)
        #expect(stage.log == ["double", "single"])
    }

    @Test func longPressEndsWhileHeld() {
        let stage = Stage { square, stage in
            square.onLongPressGesture {
                stage.note("long")
            } onPressingChanged: {
                stage.note("\($0)")
            }
        }
        stage.host.tap(at: Stage.center)
        stage.host.pointerDown(at: Stage.center)
        stage.host.advance(by: 0.45)
        #expect(stage.log == ["true", "false", "true"])
        stage.host.advance(by: 0.1)
        stage.host.pointerUp()
        #expect(stage.log == ["true", "false", "true", "false", "long"])
    }

    @Test(arguments: [(0, ["inner"]), (1, ["outer"]), (2, ["inner", "outer"]), (3, ["outer"]), (4, []), (5, [])])
    func precedenceAndMasks(variant: Int, expected: [String]) {
        let stage = Stage { square, stage in
            let inner = square.onTapGesture { stage.note("inner") }
            let tap = TapGesture().onEnded { stage.note("outer") }
            return VStack {
                switch variant {
                case 0: inner.gesture(tap)
                case 1: inner.highPriorityGesture(tap)
                case 2: inner.simultaneousGesture(tap)
                case 3: inner.gesture(tap, including: .gesture)
                case 4: inner.gesture(tap, including: .none)
                default: inner.gesture(tap).disabled(true)
                }
            }
        }
        stage.host.tap(at: Stage.center)
        #expect(stage.log == expected)
    }

    @Test func exclusiveGestureFallsBackAndModifiersAreRequired() {
        let stage = Stage { square, stage in
            let shifted = TapGesture().modifiers(.shift).onEnded { stage.note("shift") }
            return square.gesture(shifted.exclusively(before: TapGesture().onEnded { stage.note("plain") }))
        }
        stage.host.tap(at: Stage.center, modifiers: .shift)
        stage.host.tap(at: Stage.center)
        #expect(stage.log == ["shift", "plain"])
    }

    @Test func hoverAndDrop() {
        let stage = Stage { square, stage in
            square.onHover { stage.note("\($0)") }
                .onContinuousHover { if case .active(let point) = $0 { stage.note("\(point.x)") } }
                .dropDestination(for: URL.self) { files, point in
                    stage.note("\(files[0].lastPathComponent) \(point.x)")
                    return true
                }
        }
        for x in [-60.0, -40, 0, 60] { stage.host.pointerMove(to: stage.at(x)) }
        stage.host.drop([URL(fileURLWithPath: "/a.png")], at: stage.at(5))
        #expect(stage.log == ["true", "10.0", "50.0", "false", "a.png 55.0"])
    }

    @Test func controlCountsAsCommand() {
        let stage = Stage { square, stage in
            square.gesture(TapGesture().modifiers(.command).onEnded { stage.note("tap") })
        }
        for modifiers: EventModifiers in [[], .shift, .control, .command] {
            stage.host.tap(at: Stage.center, modifiers: modifiers)
        }
        #expect(stage.log == ["tap", "tap"])
    }
}
