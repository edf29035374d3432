/// Names a value that the focused view offers to the rest of its window.
public protocol FocusedValueKey {
    associatedtype Value
}

/// The values that the focused view, those around it and its scene offer.
public struct FocusedValues {
    fileprivate var values: [ObjectIdentifier: Any] = [:]

    /// The value of a key.
    public subscript<Key: FocusedValueKey>(key: Key.Type) -> Key.Value? {
        get { values[ObjectIdentifier(key)] as? Key.Value }
        set { values[ObjectIdentifier(key)] = newValue }
    }

    subscript<Object>(object type: ObjectIdentifier) -> Object? {
        get { values[type] as? Object }
        set { values[type] = newValue }
    }

    /// The nearer a writer is to the focus, the later it writes.
    @MainActor init(in graph: Graph) {
        FocusedValueWriter.changes.read()
        let scene: [Box] = FocusedValueWriter.sceneWriters.filter { $0.graph === graph }
        for case let box as ElementBox<FocusedValueWriter> in scene
            + (graph.focus.commandTarget?.lineage.reversed() ?? [])
        {
            box.element.write(&self)
        }
    }
}

private struct FocusedValueWriter: ElementModifier, Element {
    static let changes: Signal = Signal()
    /// Those that count wherever the focus is, while they are on screen.
    static var sceneWriters: [Box] = []
    static var impact: Impact { .none }

    let isForScene: Bool
    let value: Any
    let matches: @MainActor (Any) -> Bool
    let write: (inout FocusedValues) -> Void

    init<Value>(_ keyPath: WritableKeyPath<FocusedValues, Value?>, _ value: Value?, isForScene: Bool) {
        (self.isForScene, self.value) = (isForScene, [value])
        matches = { ($0 as? [Value?])?.first.map { valuesMatch($0, value) } == true }
        write = { if let value { $0[keyPath: keyPath] = value } }
    }

    func makeStorage() -> Any { value }

    func didUpdate(_ box: ElementBox<Self>) {
        if !matches(exchange(&box.storage, with: value)), box.isAttached { Self.changes.send(in: box.graph) }
    }

    var features: ElementFeatures { .observesAttachment }

    func attachmentDidChange(_ box: ElementBox<Self>) {
        guard isForScene else { return }
        Self.sceneWriters = Self.sceneWriters.filter { $0 !== box } + (box.isAttached ? [box] : [])
        Self.changes.send()
    }
}

/// Reads a value that the focused view offers.
@propertyWrapper
public struct FocusedValue<Value>: DynamicProperty {
    private struct Reader: GraphProperty {
        var graph: Graph?

        @MainActor mutating func install(_ slot: inout AnyObject?, in node: Node) { graph = node.graph }
    }

    private var reader: Reader = Reader()
    private let keyPath: KeyPath<FocusedValues, Value?>

    /// Reads the value at a key path.
    public init(_ keyPath: KeyPath<FocusedValues, Value?>) {
        self.keyPath = keyPath
    }

    /// Reads the observable object of a type.
    public init(_ objectType: Value.Type) where Value: AnyObject & Observable {
        keyPath = \.[object: ObjectIdentifier(objectType)]
    }

    /// The value; `nil` while nothing offers one.
    public var wrappedValue: Value? {
        reader.graph.flatMap { graph in MainThread.wait { HandedOver(FocusedValues(in: graph)) }.value[keyPath: keyPath]
        }
    }
}

/// Reads and writes through a binding that the focused view offers.
@propertyWrapper
public struct FocusedBinding<Value>: DynamicProperty {
    private var binding: FocusedValue<Binding<Value>>

    /// Goes through the binding at a key path. A write does nothing while no view offers one.
    public init(_ keyPath: KeyPath<FocusedValues, Binding<Value>?>) {
        binding = FocusedValue(keyPath)
    }

    /// The value; `nil` while nothing offers one.
    public var wrappedValue: Value? {
        get { binding.wrappedValue?.wrappedValue }
        nonmutating set { if let newValue { binding.wrappedValue?.wrappedValue = newValue } }
    }

    /// A binding to the value.
    @MainActor @preconcurrency public var projectedValue: Binding<Value?> {
        Binding(get: { wrappedValue }, set: { wrappedValue = $0 })
    }
}

extension View {
    /// Offers a value while this view, or one inside it, has the keyboard.
    public func focusedValue<Value>(_ keyPath: WritableKeyPath<FocusedValues, Value?>, _ value: Value?) -> some View {
        modifier(FocusedValueWriter(keyPath, value, isForScene: false))
    }

    /// Offers a value to the whole window, wherever the keyboard is.
    public func focusedSceneValue<Value>(_ keyPath: WritableKeyPath<FocusedValues, Value?>, _ value: Value?)
        -> some View
    {
        modifier(FocusedValueWriter(keyPath, value, isForScene: true))
    }

    /// Offers an observable object while this view, or one inside it, has the keyboard.
    public func focusedValue<Object: AnyObject & Observable>(_ object: Object?) -> some View {
        focusedValue(\.[object: ObjectIdentifier(Object.self)], object)
    }

    /// Offers an observable object to the whole window.
    public func focusedSceneValue<Object: AnyObject & Observable>(_ object: Object?) -> some View {
        focusedSceneValue(\.[object: ObjectIdentifier(Object.self)], object)
    }
}
