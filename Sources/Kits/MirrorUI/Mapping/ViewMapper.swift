import Observation
import Synchronization

/// Holds the mappings that take the place of the built-in controls, or add to them.
public final class ViewMapper: Sendable {
    /// The mapper of every ``MirrorView`` that is given no other.
    public static let shared: ViewMapper = ViewMapper()

    private let table: Table = Table()

    /// A mapper with these mappings. Types that they do not cover keep their built-in controls.
    public init(mappings: [ViewMapping] = []) {
        mappings.forEach(add)
    }

    /// Adds a mapping, which replaces any earlier one for its type.
    public func add(mapping: ViewMapping) {
        table.add(mapping)
    }

    func mapping(for type: Any.Type) -> ViewMapping? { table.mappings[ObjectIdentifier(type)] }
}

/// Observable, so that a view which is already shown takes up a new mapping.
private final class Table: Observable, Sendable {
    private let registrar: ObservationRegistrar = ObservationRegistrar()
    private let stored: Mutex<[ObjectIdentifier: ViewMapping]> = Mutex([:])

    var mappings: [ObjectIdentifier: ViewMapping] {
        registrar.access(self, keyPath: \.mappings)
        return stored.withLock { $0 }
    }

    func add(_ mapping: ViewMapping) {
        stored.withLock { $0[ObjectIdentifier(mapping.type)] = mapping }
        registrar.withMutation(of: self, keyPath: \.mappings) {}
    }
}
