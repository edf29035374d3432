import SheenSupport

/// A value that a view owns, and that lasts as long as the view's identity.
@propertyWrapper
public struct State<Value>: DynamicProperty {
    private let initialValue: Value
    private nonisolated(unsafe) var location: StateLocation<Value>?

    /// State that starts as `value`.
    public init(wrappedValue value: Value) {
        initialValue = value
    }

    /// State that starts as `value`.
    public init(initialValue value: Value) {
        initialValue = value
    }

    /// The current value. Writing it updates the views that read it.
    public var wrappedValue: Value {
        get {
            guard let location else { return initialValue }
            return location.value
        }
        nonmutating set { projectedValue.wrappedValue = newValue }
    }

    /// A binding to the value.
    public var projectedValue: Binding<Value> {
        if let location { return Binding(location) }
        return Binding(
            get: { initialValue },
            set: { _ in Log.warnOnce("a State<\(Value.self)> was written outside a view that is shown, to no effect") })
    }
}

extension State where Value: ExpressibleByNilLiteral {
    /// State that starts as `nil`.
    public init() {
        self.init(wrappedValue: nil)
    }
}

extension State: Sendable where Value: Sendable {}

extension State: GraphProperty, CustomMatching {
    @MainActor package mutating func install(_ slot: inout AnyObject?, in node: Node) {
        let object: AnyObject = slot ?? StateLocation(initialValue, graph: node.graph)
        slot = object
        // A checked cast would look the class up in each evaluation.
        location = Unmanaged.fromOpaque(Unmanaged.passUnretained(object).toOpaque()).takeUnretainedValue()
    }

    /// Only the first initial value counts.
    @MainActor package func matches(_ other: State) -> Bool { location === other.location }
}
