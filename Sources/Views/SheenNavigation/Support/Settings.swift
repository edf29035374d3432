/// What views ask of the container that they are in, such as a screen's title or a sheet's heights.
protocol Settings {
    init()
}

/// One modifier's change to some settings. Its identity tells when they must be worked out again.
final class Setting<Value: Settings> {
    let apply: (inout Value) -> Void

    init(_ apply: @escaping (inout Value) -> Void) {
        self.apply = apply
    }
}

enum SettingsKey<Target: Settings>: PreferenceKey {
    static var defaultValue: [Setting<Target>] { [] }

    static func reduce(value: inout [Setting<Target>], nextValue: () -> [Setting<Target>]) {
        value += nextValue()
    }
}

/// The settings of the views inside a container. The first and innermost has the last word.
@MainActor
final class Gathered<Value: Settings> {
    private let cell: Cell<Value> = Cell(Value())
    private var settings: [Setting<Value>] = []

    var value: Value { cell.value }
    var untracked: Value { cell.untracked }

    fileprivate func refresh(from box: Box) {
        let current = box.childrenPreference(SettingsKey<Value>.self) ?? []
        guard !current.elementsEqual(settings, by: ===) else { return }
        settings = current
        cell.set(current.reversed().reduce(into: Value()) { $1.apply(&$0) }, in: box.graph)
    }
}

private struct Gathering<Value: Settings>: ElementModifier, Element {
    let target: Gathered<Value>

    var features: ElementFeatures { .observesLayout }

    /// What is known before the first layout takes part in it, so that nothing moves into place afterwards.
    func prepareLayout(_ box: ElementBox<Self>) {
        target.refresh(from: box)
        box.graph.runBodies()
    }

    func didLayout(_ box: ElementBox<Self>) {
        target.refresh(from: box)
    }

    func preference<Key: PreferenceKey>(_ key: Key.Type, _ box: ElementBox<Self>) -> Key.Value? {
        key == SettingsKey<Value>.self ? nil : box.childrenPreference(key)
    }
}

extension View {
    func setting<Value: Settings>(_ type: Value.Type, _ change: @escaping (inout Value) -> Void) -> some View {
        let setting = Setting(change)
        return transformPreference(SettingsKey<Value>.self) { $0.append(setting) }
    }

    /// Collects the settings of the views inside, and keeps them from containers further out.
    func gathering<Value: Settings>(into target: Gathered<Value>) -> some View {
        modifier(Gathering(target: target))
    }
}
