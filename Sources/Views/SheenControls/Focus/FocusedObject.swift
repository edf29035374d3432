/// Watches the observable object of a type that the focused view, or its scene, offers.
@MainActor @preconcurrency
@propertyWrapper
public struct FocusedObject<ObjectType: ObservableObject>: DynamicProperty, GraphProperty {
    public typealias Wrapper = ObservedObject<ObjectType>.Wrapper

    /// The object; `nil` while nothing offers one.
    public private(set) var wrappedValue: ObjectType?

    /// Reads the object of the property's type.
    public init() {}

    /// Makes bindings to the object's properties.
    public var projectedValue: Wrapper? { wrappedValue.map { ObservedObject(wrappedValue: $0).projectedValue } }

    package mutating func install(_ slot: inout AnyObject?, in node: Node) {
        wrappedValue = FocusedValues(in: node.graph)[object: ObjectIdentifier(ObjectType.self)]
        if let wrappedValue { ObjectSubscription.observe(wrappedValue, in: &slot) }
    }
}

extension View {
    /// Offers an object while this view, or one inside it, has the keyboard.
    public func focusedObject<Object: ObservableObject>(_ object: Object?) -> some View {
        focusedValue(\.[object: ObjectIdentifier(Object.self)], object)
    }

    /// Offers an object to the whole window.
    public func focusedSceneObject<Object: ObservableObject>(_ object: Object?) -> some View {
        focusedSceneValue(\.[object: ObjectIdentifier(Object.self)], object)
    }
}
