import SheenEffects
import SheenTesting
import Testing

@Observable
final class Model {
    var step: Int = 0
}

/// Shows what `content` makes of a number that the test steps on, in a window of 200x100 points.
@MainActor
struct Stepped {
    private struct Root<Content: View>: View {
        @Namespace var space: Namespace.ID
        let model: Model
        let content: (Int, Namespace.ID) -> Content

        var body: some View { content(model.step, space) }
    }

    let host: TestHost
    private let model: Model = Model()

    init(@ViewBuilder _ content: @escaping (Int, Namespace.ID) -> some View) {
        host = TestHost(Root(model: model, content: content), size: CGSize(width: 200, height: 100))
    }

    /// Steps on, under a linear animation of a second if `animated`, and lets time pass.
    func step(animated: Bool = true, wait seconds: Double) {
        withAnimation(animated ? .linear(duration: 1) : nil) { model.step += 1 }
        host.advance(by: seconds)
    }
}

@MainActor func show(_ view: some View) -> TestHost { TestHost(view, size: CGSize(width: 200, height: 100)) }

@MainActor func block(_ name: String, _ width: CGFloat? = nil, _ height: CGFloat? = nil) -> some View {
    Color.black.accessibilityIdentifier(name).frame(width: width, height: height)
}

func rect(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
    CGRect(x: x, y: y, width: width, height: height)
}

extension Color {
    static let pureRed: Color = Color(red: 1, green: 0, blue: 0)
    static let pureBlue: Color = Color(red: 0, green: 0, blue: 1)
}

extension Snapshot {
    func expect(
        _ x: CGFloat, _ y: CGFloat, is hex: Int, within tolerance: Int = 3, at place: SourceLocation = #_sourceLocation
    ) {
        let (found, wanted) = (self[x, y], Pixel(red: hex >> 16, green: hex >> 8 & 255, blue: hex & 255))
        #expect(found.distance(to: wanted) <= tolerance, "\(found) is not \(wanted)", sourceLocation: place)
    }
}
