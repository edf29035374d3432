import SheenViews

/// A host with layout and no text or GPU.
@MainActor
final class Rig {
    let host: ViewHost

    init(_ view: some View, width: CGFloat = 300, height: CGFloat = 100, logsOperations: Bool = false) {
        host = ViewHost(services: HostServices(), logsOperations: logsOperations)
        host.proposal = ProposedViewSize(width: width, height: height)
        host.show(view)
        update()
    }

    var statistics: Graph.Statistics { host.graph.statistics }

    func update() {
        host.update(at: host.graph.clock.time)
    }

    func advance(by seconds: Double) {
        update()
        host.update(at: host.graph.clock.time + seconds)
    }

    /// The work that `change` and the update after it take.
    func cost(of change: () -> Void) -> Graph.Statistics {
        (host.graph.statistics.bodies, host.graph.statistics.measures, host.graph.statistics.layouts) = (0, 0, 0)
        change()
        update()
        return statistics
    }

    func box(_ name: String) -> Box? {
        func search(_ box: Box) -> Box? {
            box.semantics?.identifier == name ? box : box.children.reduce(nil) { $0 ?? search($1) }
        }
        return host.rootBox.flatMap(search)
    }

    /// Where the named view is drawn.
    func frame(_ name: String) -> CGRect {
        guard let box = box(name) else { return .null }
        return box.transform(asDrawn: true).bounds(of: CGRect(origin: .zero, size: box.presentedFrame.size))
    }

    var dump: String { host.displayItem?.node.dump ?? "" }
}

extension View {
    func named(_ name: String) -> some View { accessibilityIdentifier(name) }
}

@Observable
final class Knob<Value> {
    var value: Value

    init(_ value: Value) {
        self.value = value
    }
}

final class Journal<Entry> {
    var entries: [Entry] = []
}

/// A body written in place.
struct Reading<Content: View>: View {
    @ViewBuilder let content: () -> Content

    var body: some View { content() }
}

/// A view with one piece of state, which it hands to its content.
struct Stateful<Value, Content: View>: View {
    @State var value: Value
    @ViewBuilder let content: (Binding<Value>) -> Content

    var body: some View { content($value) }
}

func rect(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
    CGRect(x: x, y: y, width: width, height: height)
}

func isNear(_ a: Double, _ b: Double, within tolerance: Double = 1e-6) -> Bool { abs(a - b) <= tolerance }

/// SplitMix64.
struct SeededGenerator: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var z = state
        z = (z ^ (z >> 30)) &* 0xBF58_476D_1CE4_E5B9
        z = (z ^ (z >> 27)) &* 0x94D0_49BB_1331_11EB
        return z ^ (z >> 31)
    }
}
