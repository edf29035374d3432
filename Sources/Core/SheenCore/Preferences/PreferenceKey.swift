/// Names a value that views pass up to their ancestors, and says how several are combined.
public protocol PreferenceKey {
    associatedtype Value
    /// The value where no view has written one.
    static var defaultValue: Value { get }
    /// Folds the next view's value into `value`.
    static func reduce(value: inout Value, nextValue: () -> Value)
}

extension PreferenceKey where Value: ExpressibleByNilLiteral {
    public static var defaultValue: Value { nil }
}

extension Box {
    /// The preference of this box and those inside it; `nil` when none has written one.
    package func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
        graph.hasPreferences && summary.features.contains(.writesPreferences) ? findPreference(key) : nil
    }

    package func childrenPreference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
        var result: Key.Value?
        for child in subviews {
            guard let next = child.preference(key) else { continue }
            guard var combined = result.take() else {
                result = next
                continue
            }
            Key.reduce(value: &combined) { next }
            result = combined
        }
        return result
    }
}

package struct PreferenceWriter<Key: PreferenceKey>: ElementModifier, Element {
    package static var impact: Impact { .data }

    let transform: (inout Key.Value, Box) -> Void

    package init(transform: @escaping (inout Key.Value, Box) -> Void) {
        self.transform = transform
    }

    package var features: ElementFeatures { .writesPreferences }

    package func preference<Other: PreferenceKey>(_ key: Other.Type, _ box: ElementBox<Self>) -> Other.Value? {
        guard key == Key.self else { return box.childrenPreference(key) }
        var value = box.childrenPreference(Key.self) ?? Key.defaultValue
        transform(&value, box)
        return value as? Other.Value
    }
}

private struct PreferenceObserver<Key: PreferenceKey>: ElementModifier, Element where Key.Value: Equatable {
    static var impact: Impact { .none }

    let action: (Key.Value) -> Void

    var features: ElementFeatures { .observesLayout }

    func makeStorage() -> Key.Value? { nil }

    func didLayout(_ box: ElementBox<Self>) {
        let value = box.childrenPreference(Key.self) ?? Key.defaultValue
        guard box.storage != .some(value) else { return }
        box.storage = .some(value)
        box.graph.performLater { action(value) }
    }
}

extension View {
    /// Sets the preference that this view passes up, in place of those of the views inside it.
    public func preference<Key: PreferenceKey>(key: Key.Type = Key.self, value: Key.Value) -> some View {
        modifier(PreferenceWriter<Key> { current, _ in current = value })
    }

    /// Changes the preference that this view passes up.
    public func transformPreference<Key: PreferenceKey>(
        _ key: Key.Type = Key.self, _ callback: @escaping (inout Key.Value) -> Void
    ) -> some View {
        modifier(PreferenceWriter<Key> { current, _ in callback(&current) })
    }

    /// Calls `action` with the preference of this view, at first and whenever it changes.
    public func onPreferenceChange<Key: PreferenceKey>(
        _ key: Key.Type = Key.self, perform action: @escaping (Key.Value) -> Void
    ) -> some View where Key.Value: Equatable {
        modifier(PreferenceObserver<Key>(action: action))
    }
}
