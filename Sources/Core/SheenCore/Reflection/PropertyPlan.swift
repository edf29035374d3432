import SheenSupport

/// Where a view type keeps its dynamic properties, and how each is connected to a node.
@MainActor
final class PropertyPlan {
    /// What a slot is known by when the app's code has changed.
    struct SlotKey: Equatable {
        /// That of its property, after those of the properties that hold that.
        let name: String
        let type: ObjectIdentifier
    }

    private typealias Install = @MainActor (UnsafeMutableRawPointer, inout AnyObject?, Node) -> Void

    private static let cache: TypeCache<PropertyPlan> = TypeCache()
    private static let graphProperties: Adopters<any GraphProperty.Type> = Adopters()
    private static let holders: Adopters<any PropertyHolder.Type> = Adopters()
    private static let dynamicProperties: Adopters<any DynamicProperty.Type> = Adopters()
    private var steps: [(offset: Int, install: Install)] = []
    private(set) var keys: [SlotKey] = []

    static func of(_ type: Any.Type) -> PropertyPlan {
        cache.plan(for: type) {
            let plan = PropertyPlan()
            plan.addFields(of: type, at: 0, named: "")
            return plan
        }
    }

    var slotCount: Int { steps.count }

    func install<Value>(in value: inout Value, slots: inout [AnyObject?], node: Node) {
        guard !steps.isEmpty else { return }
        withUnsafeMutablePointer(to: &value) { install(at: $0, slots: &slots, node: node) }
    }

    private func install(at value: UnsafeMutableRawPointer, slots: inout [AnyObject?], node: Node) {
        for (index, step) in steps.enumerated() { step.install(value + step.offset, &slots[index], node) }
    }

    private func addFields(of type: Any.Type, at base: Int, named prefix: String) {
        for field in Field.all(of: type) ?? [] {
            let offset = base + field.offset
            var key: SlotKey { SlotKey(name: prefix + field.name, type: ObjectIdentifier(field.type)) }
            if let property = Self.graphProperties.cast(field.type) {
                add(Self.installer(property), at: offset, as: key)
            } else if let holder = Self.holders.cast(field.type) {
                addHeld(holder.heldType, at: offset, as: key)
            } else if let property = Self.dynamicProperties.cast(field.type) {
                addFields(of: field.type, at: offset, named: key.name)
                add(Self.updater(property), at: offset, as: key)
            }
        }
    }

    private func add(_ install: @escaping Install, at offset: Int, as key: SlotKey) {
        steps.append((offset, install))
        keys.append(key)
    }

    private func addHeld(_ type: Any.Type, at offset: Int, as key: SlotKey) {
        guard let optional = type as? any OptionalHolder.Type else {
            return addFields(of: type, at: offset, named: key.name)
        }
        if Self.of(optional.wrappedType).slotCount > 0 { add(Self.unwrapper(optional), at: offset, as: key) }
    }

    private static func unwrapper<Holder: OptionalHolder>(_: Holder.Type) -> Install {
        { pointer, slot, node in pointer.assumingMemoryBound(to: Holder.self).pointee.installWrapped(&slot, in: node) }
    }

    private static func installer<Property: GraphProperty>(_: Property.Type) -> Install {
        { pointer, slot, node in pointer.assumingMemoryBound(to: Property.self).pointee.install(&slot, in: node) }
    }

    private static func updater<Property: DynamicProperty>(_: Property.Type) -> Install {
        { pointer, _, _ in pointer.assumingMemoryBound(to: Property.self).pointee.update() }
    }
}

private protocol OptionalHolder {
    static var wrappedType: Any.Type { get }
    @MainActor mutating func installWrapped(_ slot: inout AnyObject?, in node: Node)
}

extension Optional: OptionalHolder {
    fileprivate static var wrappedType: Any.Type { Wrapped.self }

    fileprivate mutating func installWrapped(_ slot: inout AnyObject?, in node: Node) {
        self = map { PropertySlots.installing($0, in: &slot, node: node) }
    }
}
