import Combine

/// One view's subscription to an observable object.
@MainActor
package final class ObjectSubscription: NodeResource, LastingState, ReloadedState {
    private let signal: Signal = Signal()
    private var subscription: AnyCancellable?
    package private(set) var object: AnyObject?
    /// Set when the view owns the object, which may change at any time.
    package fileprivate(set) var hasChanged: Bool = false

    /// Makes the node under evaluation depend on `object`, through the subscription in `slot`.
    package static func observe(_ object: some ObservableObject, in slot: inout AnyObject?) {
        let current = slot as? ObjectSubscription ?? ObjectSubscription()
        slot = current
        current.signal.read()
        guard current.object !== object else { return }
        current.object = object
        current.subscription = subscribe(to: object, signal: current.signal)
    }

    /// Not isolated, because objects change on any thread.
    private nonisolated static func subscribe(to object: some ObservableObject, signal: Signal) -> AnyCancellable {
        object.objectWillChange.sink { _ in
            let transaction = HandedOver(Transaction.current)
            MainThread.run { signal.sendObjectChange(transaction.value) }
        }
    }

    package func release() {
        subscription = nil
    }
}

/// Updates the view when an object that it does not own changes.
@MainActor @preconcurrency
@propertyWrapper
public struct ObservedObject<ObjectType: ObservableObject>: DynamicProperty, GraphProperty {
    /// Makes bindings to the object's properties.
    @dynamicMemberLookup
    public struct Wrapper {
        let object: ObjectType

        /// A binding to a property of the object.
        public subscript<Subject>(dynamicMember keyPath: ReferenceWritableKeyPath<ObjectType, Subject>) -> Binding<
            Subject
        > {
            Binding(PropertyLocation(object: object, keyPath: keyPath))
        }
    }

    public var wrappedValue: ObjectType

    /// Watches an object that something else keeps alive.
    public init(wrappedValue: ObjectType) {
        self.wrappedValue = wrappedValue
    }

    public init(initialValue: ObjectType) {
        wrappedValue = initialValue
    }

    /// Makes bindings to the object's properties, as in `$model.name`.
    public var projectedValue: Wrapper { Wrapper(object: wrappedValue) }

    package mutating func install(_ slot: inout AnyObject?, in node: Node) {
        ObjectSubscription.observe(wrappedValue, in: &slot)
    }
}

/// An observable object that the view makes once, and keeps for as long as its identity.
@MainActor @preconcurrency
@propertyWrapper
public struct StateObject<ObjectType: ObservableObject>: DynamicProperty, GraphProperty, CustomMatching {
    private let make: () -> ObjectType
    private var object: ObjectType?

    /// `thunk` runs once for the view's identity, however often the view is made.
    public init(wrappedValue thunk: @autoclosure @escaping () -> ObjectType) {
        make = thunk
    }

    /// The object. Outside a view that is shown, each read makes a new one.
    public var wrappedValue: ObjectType { object ?? make() }

    /// Makes bindings to the object's properties, as in `$model.name`.
    public var projectedValue: ObservedObject<ObjectType>.Wrapper { .init(object: wrappedValue) }

    package mutating func install(_ slot: inout AnyObject?, in node: Node) {
        let current = (slot as? ObjectSubscription)?.object as? ObjectType ?? make()
        ObjectSubscription.observe(current, in: &slot)
        (slot as? ObjectSubscription)?.hasChanged = true
        object = current
    }

    package func matches(_ other: StateObject) -> Bool { object === other.object }
}

/// An observable object that a view above has supplied with `environmentObject(_:)`.
@MainActor @preconcurrency
@propertyWrapper
public struct EnvironmentObject<ObjectType: ObservableObject>: DynamicProperty, GraphProperty {
    public typealias Wrapper = ObservedObject<ObjectType>.Wrapper

    private var object: ObjectType?

    /// A view above must supply the object with `environmentObject(_:)`.
    public init() {}

    /// The object. Reading it when none was supplied stops the program, as in SwiftUI.
    public var wrappedValue: ObjectType {
        guard let object else { missingEnvironmentObject(ObjectType.self) }
        return object
    }

    /// Makes bindings to the object's properties, as in `$model.name`.
    public var projectedValue: Wrapper { Wrapper(object: wrappedValue) }

    package mutating func install(_ slot: inout AnyObject?, in node: Node) {
        object = node.environment[object: ObjectSlot<ObjectType>()]
        if let object { ObjectSubscription.observe(object, in: &slot) }
    }
}

extension View {
    /// Supplies an observable object to this view and those inside it.
    public func environmentObject<Object: ObservableObject>(_ object: Object) -> some View {
        modifyingEnvironment { $0[object: ObjectSlot<Object>()] = object }
    }
}
