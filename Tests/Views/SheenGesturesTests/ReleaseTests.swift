import SheenGestures
import SheenTesting
import Testing

/// The three ways in which a value is animated.
enum Carrier: CaseIterable {
    case element, frame, view
}

private struct Shifted: View, @MainActor Animatable {
    var animatableData: CGFloat

    var body: some View { Card().offset(x: animatableData).transaction { $0.animation = nil } }
}

private struct Card: View {
    var body: some View { Color.red.frame(width: 100, height: 100).accessibilityIdentifier("card") }
}

private struct Thrown: View {
    @State private var x: CGFloat = 0
    let carrier: Carrier
    let animation: Animation

    var body: some View {
        ZStack(alignment: .leading) {
            Color.blue
            switch carrier {
            case .element: Card().offset(x: x)
            case .frame: Card().padding(.leading, x)
            case .view: Shifted(animatableData: x)
            }
        }
        .gesture(
            DragGesture(minimumDistance: 0).onChanged { x = $0.translation.width }
                .onEnded { _ in withAnimation(animation) { x = 0 } })
    }
}

/// A card is dragged 120 points at 600 a second, and let go. The result is where it is 0.1 s later.
@MainActor
private func position(_ carrier: Carrier, _ animation: Animation, pause: Double = 0) throws -> CGFloat {
    let host = TestHost(Thrown(carrier: carrier, animation: animation))
    host.pointerDown(at: CGPoint(x: 50, y: 150))
    for step in 1...12 {
        host.advance(by: 1.0 / 60)
        host.pointerMove(to: CGPoint(x: 50 + 10 * step, y: 150))
    }
    host.advance(by: pause)
    host.pointerUp()
    host.advance(by: 0.1)
    return try host.frame(of: "card").minX
}

@MainActor
struct ReleaseTests {
    // A critically damped spring is at (x + (v + ωx)t)·exp(-ωt), and ω is 10 here.
    private let spring = Spring(mass: 1, stiffness: 100, damping: 20)
    private let fromRest = 240 * exp(-1.0)

    @Test(arguments: Carrier.allCases) func aSpringKeepsTheSpeedOfTheDrag(_ carrier: Carrier) throws {
        #expect(abs(try position(carrier, .spring(spring)) - 300 * exp(-1.0)) < 1)
    }

    @Test func aPauseLosesTheSpeed() throws {
        #expect(abs(try position(.element, .spring(spring), pause: 0.2) - fromRest) < 1)
    }

    @Test func otherAnimationsHaveTheirOwn() throws {
        #expect(abs(try position(.element, .interpolatingSpring(spring)) - fromRest) < 1)
        #expect(abs(try position(.element, .linear(duration: 1)) - 108) < 1)
    }
}
