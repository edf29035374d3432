import SheenViews

extension AnyTransition {
    /// Arrives from nothing, and leaves to nothing, through a shader. A view that takes another's place with the same
    /// transition arrives from that view. Sheen only.
    public static func shader(_ transition: ShaderTransition) -> AnyTransition {
        AnyTransition { $0.modifier(ShadedPhaseModifier(transition: transition, phase: $1.value)) }
            .animation(.linear(duration: transition.playingTime))
    }
}

private struct ShadedPhaseModifier: ViewModifier {
    @Retained(Preparation.init) private var preparation: Preparation
    @Environment(\.self) private var environment: EnvironmentValues
    let transition: ShaderTransition
    let phase: Double

    func body(content: Content) -> some View {
        // A view that is at rest compiles nothing.
        if phase != 0 { preparation.prepare(transition, in: environment) }
        return content.modifier(ShadedPhase(prepared: preparation.result, motion: phase))
    }
}

@MainActor
private final class Preparation {
    private let graph: Graph
    private(set) var result: PreparedTransition?

    init(graph: Graph) {
        self.graph = graph
    }

    func prepare(_ transition: ShaderTransition, in environment: EnvironmentValues) {
        let isStill = environment.accessibilityReduceMotion
        result = isStill ? nil : transition.prepared(in: environment, on: graph, instead: "a fade")
    }
}

private struct ShadedPhase: ElementModifier, Element {
    static var impact: Impact { .display }

    /// `nil` fades.
    let prepared: PreparedTransition?
    /// From -1 before the view appears, through 0, to 1 after it has gone.
    var motion: Double

    private var fraction: Double { motion < 0 ? 1 + motion : motion }

    func display(in size: CGSize, _ box: ElementBox<Self>) -> DisplayItem? {
        guard motion != 0 else { return box.content }
        guard let prepared else { return box.content(under: .opacity(max(0, 1 - abs(motion)))) }
        let partner = partner(of: box)
        if motion < 0 {
            return box.item(prepared.frame(at: fraction, from: partner?.content, to: box.content, size: size))
        }
        return partner == nil ? box.item(prepared.frame(at: fraction, from: box.content, to: nil, size: size)) : nil
    }

    /// The sibling that goes as this view comes, or the reverse, in step with it and in the same frame.
    private func partner(of box: ElementBox<Self>) -> Box? {
        guard let container = box.lineage.first(where: { !$0.isWrapper }) else { return nil }
        let layers = container.children.lazy.flatMap { sequence(first: $0) { $0.wrapped } }
        return layers.first { layer in
            guard let other = (layer as? ElementBox<Self>)?.element else { return false }
            return other.motion * motion < 0 && abs(other.fraction - fraction) < 1e-6 && other.prepared == prepared
                && layer.frame(in: container) == box.frame(in: container)
        }
    }
}
