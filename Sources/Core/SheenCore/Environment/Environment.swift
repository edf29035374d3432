import Observation

/// Reads a value from the view's environment.
@propertyWrapper
public struct Environment<Value>: DynamicProperty {
    /// It leads to a `Value`, or for a required object to a `Value?`.
    private nonisolated(unsafe) let keyPath: PartialKeyPath<EnvironmentValues>
    private var installed: Value?

    /// Reads the value at a key path.
    public init(_ keyPath: KeyPath<EnvironmentValues, Value>) {
        self.keyPath = keyPath
    }

    /// The value. Outside a view that is shown, it is the default.
    public var wrappedValue: Value {
        guard let value = installed ?? read(from: EnvironmentValues()) else { missingEnvironmentObject(Value.self) }
        return value
    }

    private func read(from environment: EnvironmentValues) -> Value? {
        if let direct = keyPath as? KeyPath<EnvironmentValues, Value> { return environment[keyPath: direct] }
        return (keyPath as? KeyPath<EnvironmentValues, Value?>).flatMap { environment[keyPath: $0] }
    }
}

extension Environment {
    /// Reads the observable object of a type, which a view above must have supplied.
    public init(_ objectType: Value.Type) where Value: AnyObject & Observable {
        keyPath = \EnvironmentValues.[object: ObjectSlot<Value>()]
    }

    /// Reads the observable object of a type, if there is one.
    public init<Object: AnyObject & Observable>(_ objectType: Object.Type) where Value == Object? {
        self.init(\.[object: ObjectSlot<Object>()])
    }
}

extension Environment: Sendable where Value: Sendable {}

extension Environment: GraphProperty, CustomMatching {
    @MainActor package mutating func install(_ slot: inout AnyObject?, in node: Node) {
        installed = read(from: node.environment)
    }

    @MainActor package func matches(_ other: Environment) -> Bool {
        keyPath == other.keyPath && valuesMatch(installed, other.installed)
    }
}

/// Stops the program, as SwiftUI does: the property's type promises an object, and none can be made up.
package func missingEnvironmentObject(_ type: Any.Type) -> Never {
    fatalError("No \(type) is in the environment. Supply one with environment(_:) or environmentObject(_:).")
}

/// The environment key of the objects of one class.
package struct ObjectSlot<Object: AnyObject>: EnvironmentKey, Hashable {
    package static var defaultValue: Object? { nil }

    package init() {}
}

extension EnvironmentValues {
    /// The observable object of a type, if a view above has supplied one.
    public subscript<Object: AnyObject & Observable>(objectType: Object.Type) -> Object? {
        get { self[ObjectSlot<Object>.self] }
        set { self[ObjectSlot<Object>.self] = newValue }
    }

    package subscript<Object: AnyObject>(object slot: ObjectSlot<Object>) -> Object? {
        get { self[ObjectSlot<Object>.self] }
        set { self[ObjectSlot<Object>.self] = newValue }
    }
}
