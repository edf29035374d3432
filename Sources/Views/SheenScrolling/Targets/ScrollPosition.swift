import SheenViews

/// Where a scroll view is, or is to go: at a view, an edge or an offset.
public struct ScrollPosition: Equatable, Sendable {
    fileprivate enum Place: Equatable {
        case view(SendableID, anchor: UnitPoint?)
        case edge(Edge)
        case offset(x: CGFloat?, y: CGFloat?)
    }

    fileprivate struct SendableID: Equatable {
        let base: any Hashable & Sendable

        static func == (lhs: SendableID, rhs: SendableID) -> Bool { AnyHashable(lhs.base) == AnyHashable(rhs.base) }
    }

    fileprivate var place: Place?
    fileprivate let idType: any (Hashable & Sendable).Type
    /// Whether the user has scrolled since the position was last set.
    public var isPositionedByUser: Bool = false

    /// No particular position. Once the user scrolls, it has the id of the target in view, if that is of `idType`.
    public init(idType: (some Hashable & Sendable).Type = Never.self) {
        self.idType = idType
    }

    /// At the view with an id.
    public init<ID: Hashable & Sendable>(id: ID, anchor: UnitPoint? = nil) {
        self.init(idType: ID.self)
        scrollTo(id: id, anchor: anchor)
    }

    /// At an edge of the content.
    public init(idType: (some Hashable & Sendable).Type = Never.self, edge: Edge) {
        self.init(idType: idType)
        scrollTo(edge: edge)
    }

    /// At an offset.
    public init(idType: (some Hashable & Sendable).Type = Never.self, point: CGPoint) {
        self.init(idType: idType, x: point.x, y: point.y)
    }

    /// At an offset.
    public init(idType: (some Hashable & Sendable).Type = Never.self, x: CGFloat, y: CGFloat) {
        self.init(idType: idType)
        scrollTo(x: x, y: y)
    }

    /// At a horizontal offset.
    public init(idType: (some Hashable & Sendable).Type = Never.self, x: CGFloat) {
        self.init(idType: idType)
        scrollTo(x: x)
    }

    /// At a vertical offset.
    public init(idType: (some Hashable & Sendable).Type = Never.self, y: CGFloat) {
        self.init(idType: idType)
        scrollTo(y: y)
    }

    /// Scrolls to the view with an id.
    public mutating func scrollTo(id: some Hashable & Sendable, anchor: UnitPoint? = nil) {
        go(to: .view(SendableID(base: id), anchor: anchor))
    }

    /// Scrolls to an edge of the content.
    public mutating func scrollTo(edge: Edge) { go(to: .edge(edge)) }

    /// Scrolls to an offset.
    public mutating func scrollTo(point: CGPoint) { scrollTo(x: point.x, y: point.y) }

    /// Scrolls to an offset.
    public mutating func scrollTo(x: CGFloat, y: CGFloat) { go(to: .offset(x: x.finiteOrZero, y: y.finiteOrZero)) }

    /// Scrolls to a horizontal offset.
    public mutating func scrollTo(x: CGFloat) { go(to: .offset(x: x.finiteOrZero, y: nil)) }

    /// Scrolls to a vertical offset.
    public mutating func scrollTo(y: CGFloat) { go(to: .offset(x: nil, y: y.finiteOrZero)) }

    private mutating func go(to new: Place) {
        (place, isPositionedByUser) = (new, false)
    }

    /// The edge that was asked for, until the user scrolls.
    public var edge: Edge? { if case .edge(let edge) = place { edge } else { nil } }
    /// The horizontal offset that was asked for, until the user scrolls.
    public var x: CGFloat? { if case .offset(let x, _) = place { x } else { nil } }
    /// The vertical offset that was asked for, until the user scrolls.
    public var y: CGFloat? { if case .offset(_, let y) = place { y } else { nil } }
    /// The offset that was asked for, until the user scrolls.
    public var point: CGPoint? { x.flatMap { x in y.map { CGPoint(x: x, y: $0) } } }
    /// The id of the view that was asked for, or that the user has scrolled to.
    public var viewID: (any Hashable & Sendable)? { if case .view(let id, _) = place { id.base } else { nil } }

    /// The view's id, if it is of a type.
    public func viewID<ID: Hashable & Sendable>(type: ID.Type) -> ID? { viewID as? ID }

    public static func == (lhs: ScrollPosition, rhs: ScrollPosition) -> Bool {
        lhs.place == rhs.place && lhs.isPositionedByUser == rhs.isPositionedByUser
    }
}

extension View {
    /// Binds the id of the target that is at `anchor`. Setting it scrolls there.
    public func scrollPosition<ID: Hashable>(id: Binding<ID?>, anchor: UnitPoint? = nil) -> some View {
        modifier(
            PositionModifier {
                PositionLink(value: id.wrappedValue.map { .view($0, anchor: anchor ?? .topLeading) } ?? .none) {
                    guard let found = $0.targetID(at: anchor, as: ID.self) else { return nil }
                    return (.view(found, anchor: anchor ?? .topLeading), { id.wrappedValue = found })
                }
            })
    }

    /// Binds the scroll view's position. Setting it scrolls there.
    public func scrollPosition(_ position: Binding<ScrollPosition>, anchor: UnitPoint? = nil) -> some View {
        modifier(
            PositionModifier {
                let current = position.wrappedValue
                return PositionLink(value: current.linkValue(anchor: anchor)) { controller in
                    @MainActor func find<ID: Hashable & Sendable>(_ type: ID.Type) -> ScrollPosition.Place? {
                        controller.targetID(at: anchor, as: type).map { .view(.init(base: $0), anchor: nil) }
                    }
                    var new = current
                    (new.place, new.isPositionedByUser) = (find(current.idType), true)
                    return (new.linkValue(anchor: anchor), { position.wrappedValue = new })
                }
            })
    }
}

extension ScrollPosition {
    fileprivate func linkValue(anchor: UnitPoint?) -> PositionLink.Value {
        switch place {
        case nil: isPositionedByUser ? .user : .none
        case .view(let id, let own): .view(AnyHashable(id.base), anchor: own ?? anchor ?? .topLeading)
        case .edge(let edge): .edge(edge)
        case .offset(let x, let y): .offset(x: x, y: y)
        }
    }
}
