import SheenNavigation
import SheenTesting

/// State that a test can both drive and read.
@MainActor
final class Model<Value>: ObservableObject {
    @Published var value: Value
    var events: [String] = []

    init(_ value: Value) {
        self.value = value
    }
}

private struct Observing<Value, Content: View>: View {
    @ObservedObject var model: Model<Value>
    let content: (Binding<Value>) -> Content

    var body: some View { content($model.value) }
}

let phone: CGSize = CGSize(width: 320, height: 480)
let desktop: CGSize = CGSize(width: 1000, height: 600)

extension Model {
    func host(size: CGSize = phone, @ViewBuilder _ content: @escaping (Binding<Value>) -> some View) -> TestHost {
        TestHost(Observing(model: self, content: content), size: size)
    }

    func takeEvents() -> [String] {
        defer { events = [] }
        return events
    }
}

extension View {
    func logging<Value>(_ name: String, to model: Model<Value>) -> some View {
        onAppear { model.events.append("+" + name) }.onDisappear { model.events.append("-" + name) }
    }
}

struct Counter: View {
    @State private var count: Int = 0

    var body: some View { Button("Count \(count)") { count += 1 } }
}

struct Closer: View {
    @Environment(\.dismiss) private var dismiss: DismissAction

    var body: some View { Button("Close") { dismiss() } }
}

extension TestHost {
    func tapAndSettle(_ labels: String...) throws {
        for label in labels {
            try tap(label)
            settle()
        }
    }

    func escape() {
        press(.escape)
        settle()
    }

    /// Starts a back swipe, and holds it still at a share of the width.
    func holdSwipe(at share: CGFloat) {
        pointerDown(at: CGPoint(x: 4, y: size.height / 2))
        pointerMove(to: CGPoint(x: 4 + GestureArena.slop + share * size.width, y: size.height / 2))
        advance(by: 0.2)
    }

    var isShowingShader: Bool { scene.host.displayItem?.node.dump.contains("transition ") == true }
}
