/// Holds a view's preference for the layer that is built from it.
@MainActor
private final class PreferenceRelay<Value> {
    /// Values that cannot be compared always look new, so the updates of one pass need a limit.
    private static var updateLimit: Int { 4 }

    let cell: Cell<Value?> = Cell(nil)
    private var updates: Int = 0

    func publish(_ value: Value, in graph: Graph) {
        guard updates < Self.updateLimit, !valuesMatch(cell.untracked, .some(value)) else { return }
        if updates == 0 { graph.performLater { self.updates = 0 } }
        updates += 1
        cell.set(.some(value), in: graph)
    }
}

private struct PreferenceProbe<Key: PreferenceKey>: ElementModifier, Element {
    let relay: PreferenceRelay<Key.Value>

    var features: ElementFeatures { .observesLayout }

    func didLayout(_ box: ElementBox<Self>) {
        relay.publish(box.childrenPreference(Key.self) ?? Key.defaultValue, in: box.graph)
    }
}

private struct PreferenceLayer<Key: PreferenceKey, Layer: View>: ViewModifier {
    @Retained({ _ in PreferenceRelay<Key.Value>() }) private var relay: PreferenceRelay<Key.Value>
    let isBehind: Bool
    let alignment: Alignment
    let transform: (Key.Value) -> Layer

    func body(content: Content) -> some View {
        let probed = content.modifier(PreferenceProbe<Key>(relay: relay))
        let layer = DeferredContent { [relay, transform] in relay.cell.value.map(transform) }
        if isBehind {
            probed.background(layer, alignment: alignment)
        } else {
            probed.overlay(layer, alignment: alignment)
        }
    }
}

extension View {
    /// Draws a view that is made from this one's preference in front of it.
    public func overlayPreferenceValue<Key: PreferenceKey, Layer: View>(
        _ key: Key.Type = Key.self, alignment: Alignment = .center,
        @ViewBuilder _ transform: @escaping (Key.Value) -> Layer
    ) -> some View {
        modifier(PreferenceLayer<Key, Layer>(isBehind: false, alignment: alignment, transform: transform))
    }

    /// Draws a view that is made from this one's preference behind it.
    public func backgroundPreferenceValue<Key: PreferenceKey, Layer: View>(
        _ key: Key.Type = Key.self, alignment: Alignment = .center,
        @ViewBuilder _ transform: @escaping (Key.Value) -> Layer
    ) -> some View {
        modifier(PreferenceLayer<Key, Layer>(isBehind: true, alignment: alignment, transform: transform))
    }

    /// Sets this view's preference from an anchor in it.
    public func anchorPreference<Located, Key: PreferenceKey>(
        key: Key.Type = Key.self, value: Anchor<Located>.Source, transform: @escaping (Anchor<Located>) -> Key.Value
    ) -> some View {
        // Apps often give the result a new id, which must not count as a change each time that it is read.
        var last: (anchor: Anchor<Located>, result: Key.Value)?
        return transformAnchorPreference(key: key, value: value) { preference, anchor in
            if let last, last.anchor.matches(anchor) {
                preference = last.result
            } else {
                preference = transform(anchor)
                last = (anchor, preference)
            }
        }
    }

    /// Changes this view's preference with an anchor in it.
    public func transformAnchorPreference<Located, Key: PreferenceKey>(
        key: Key.Type = Key.self, value: Anchor<Located>.Source,
        transform: @escaping (inout Key.Value, Anchor<Located>) -> Void
    ) -> some View {
        modifier(PreferenceWriter<Key> { transform(&$0, Anchor(value, in: $1)) })
    }
}
