/// A stored property of a view that is brought up to date before each evaluation of its body.
public protocol DynamicProperty {
    /// Called before `body`, after the dynamic properties inside this one have been updated.
    mutating func update()
}

extension DynamicProperty {
    public mutating func update() {}
}

/// A dynamic property that the graph itself connects.
package protocol GraphProperty: DynamicProperty {
    /// Called before each evaluation. `slot` lasts as long as the view's identity.
    @MainActor mutating func install(_ slot: inout AnyObject?, in node: Node)
}

/// The content of a slot that must hear when its view is gone.
@MainActor
package protocol NodeResource: AnyObject {
    func release()
}

protocol PropertyHolder {
    static var heldType: Any.Type { get }
}

/// Lets a view hold a modifier, style or scene whose own dynamic properties work as the view's do.
package struct Dynamic<Value>: PropertyHolder {
    package var value: Value

    package init(_ value: Value) {
        self.value = value
    }

    static var heldType: Any.Type { Value.self }
}

/// An object that lasts as long as a view's identity, for Sheen's own views. Unlike `@State`, it is made only once.
@MainActor
@propertyWrapper
package struct Retained<Object: AnyObject>: GraphProperty, CustomMatching {
    private let make: @MainActor (Graph) -> Object
    private var object: Object?

    package nonisolated init(_ make: @escaping @MainActor (Graph) -> Object) {
        self.make = make
    }

    package var wrappedValue: Object {
        // A body that is called by hand, outside any graph, still gets an object.
        object ?? make(Graph(services: HostServices(), clock: FrameClock(), overrides: nil))
    }

    package mutating func install(_ slot: inout AnyObject?, in node: Node) {
        let current = slot.map { unsafeDowncast($0, to: Object.self) } ?? make(node.graph)
        slot = current
        object = current
    }

    package nonisolated mutating func update() {}

    package func matches(_ other: Retained) -> Bool { object === other.object }
}
