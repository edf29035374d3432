/// The space that a position is given in.
public enum CoordinateSpace: Hashable {
    /// The window's.
    case global
    /// The view's own.
    case local
    /// That of the nearest enclosing view with this name.
    case named(AnyHashable)

    /// Whether this is the window's space.
    public var isGlobal: Bool { self == .global }
    /// Whether this is the view's own space.
    public var isLocal: Bool { self == .local }
}

/// Something that names a coordinate space.
public protocol CoordinateSpaceProtocol {
    /// The same space as a case of the older enumeration.
    var coordinateSpace: CoordinateSpace { get }
}

/// The window's space.
public struct GlobalCoordinateSpace: CoordinateSpaceProtocol, Sendable {
    /// Usually written `.global`.
    public init() {}

    public var coordinateSpace: CoordinateSpace { .global }
}

/// The view's own space.
public struct LocalCoordinateSpace: CoordinateSpaceProtocol, Sendable {
    /// Usually written `.local`.
    public init() {}

    public var coordinateSpace: CoordinateSpace { .local }
}

/// The space of the nearest enclosing view with a name.
public struct NamedCoordinateSpace: CoordinateSpaceProtocol, Equatable {
    package let name: AnyHashable

    package init(name: AnyHashable) {
        self.name = name
    }

    public var coordinateSpace: CoordinateSpace { .named(name) }
}

extension CoordinateSpaceProtocol where Self == GlobalCoordinateSpace {
    /// From the window's top left corner.
    public static var global: GlobalCoordinateSpace { GlobalCoordinateSpace() }
}

extension CoordinateSpaceProtocol where Self == LocalCoordinateSpace {
    /// From the view's own top left corner.
    public static var local: LocalCoordinateSpace { LocalCoordinateSpace() }
}

extension CoordinateSpaceProtocol where Self == NamedCoordinateSpace {
    /// The space of the nearest view above that `coordinateSpace(_:)` gave this name.
    public static func named(_ name: some Hashable) -> NamedCoordinateSpace { NamedCoordinateSpace(name: name) }
}

private struct SpaceName: ElementModifier, Element {
    static var impact: Impact { .data }

    let name: AnyHashable
}

extension Box {
    /// The box whose space `space` is; `nil` for the window, which is also what an unknown name means.
    package func reference(for space: CoordinateSpace) -> Box? {
        switch space {
        case .global: nil
        case .local: self
        case .named(let name): lineage.first { ($0 as? ElementBox<SpaceName>)?.element.name == name }
        }
    }
}

extension View {
    /// Names this view's coordinate space, for the views inside it.
    public func coordinateSpace<Name: Hashable>(name: Name) -> some View {
        modifier(SpaceName(name: name))
    }

    /// Names this view's coordinate space, for the views inside it.
    public func coordinateSpace(_ name: NamedCoordinateSpace) -> some View {
        coordinateSpace(name: name.name)
    }
}
