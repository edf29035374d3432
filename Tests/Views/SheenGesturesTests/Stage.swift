import SheenGestures
import SheenTesting

/// A 100x100 square at (150, 100) in the window, with a record of what its gestures did.
@MainActor
final class Stage {
    static let center: CGPoint = CGPoint(x: 200, y: 150)

    let host: TestHost = TestHost(EmptyView())
    var log: [String] = []

    init(_ decorate: (AnyView, Stage) -> some View) {
        host.show(decorate(AnyView(Color.red.frame(width: 100, height: 100)), self))
    }

    func note(_ entry: String) { log.append(entry) }

    /// A point relative to the middle of the square.
    func at(_ x: CGFloat, _ y: CGFloat = 0) -> CGPoint { CGPoint(x: Self.center.x + x, y: Self.center.y + y) }
}
