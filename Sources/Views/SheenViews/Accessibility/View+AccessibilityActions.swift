/// A standard thing that a screen reader asks a view to do.
public struct AccessibilityActionKind: Equatable, Sendable {
    private let standard: SemanticAction.Kind
    private var name: Text?

    public static let `default`: Self = Self(standard: .activate)
    public static let escape: Self = Self(standard: .escape)
    public static let magicTap: Self = Self(standard: .magicTap)
    public static let delete: Self = Self(standard: .delete)
    public static let showMenu: Self = Self(standard: .showMenu)

    @MainActor fileprivate func resolved(in environment: EnvironmentValues) -> SemanticAction.Kind {
        name.map { .named($0.string(in: environment)) } ?? standard
    }
}

extension AccessibilityActionKind {
    /// An action of the app's own.
    public init(named name: Text) {
        self.init(standard: .activate, name: name)
    }
}

/// Which way a screen reader adjusts a value.
public enum AccessibilityAdjustmentDirection: Hashable, Sendable {
    case increment, decrement
}

/// A request from a screen reader to zoom.
public struct AccessibilityZoomGestureAction {
    /// Which way to zoom.
    public enum Direction: Hashable, Sendable {
        case zoomIn, zoomOut
    }

    public let direction: Direction
    public let location: UnitPoint
    public let point: CGPoint
}

/// A group of actions, whose name comes before each of theirs.
public struct AccessibilityActionCategory: Sendable {
    fileprivate let name: Text?

    public static let `default`: Self = Self(optional: nil)
    public static let edit: Self = Self(Text("Edit"))

    private init(optional name: Text?) {
        self.name = name
    }

    /// A group with a name.
    public init(_ name: Text) { self.init(optional: name) }
    public init(_ nameKey: LocalizedStringKey) { self.init(Text(nameKey)) }
    @_disfavoredOverload public init(_ name: some StringProtocol) { self.init(Text(name)) }
}

private struct ZoomActions: ViewModifier {
    @Retained(BoxReference.init) private var place: BoxReference
    let handler: (AccessibilityZoomGestureAction) -> Void

    func body(content: Content) -> some View {
        content.referenced(by: place)
            .accessibilityAction(named: "Zoom in") { zoom(.zoomIn) }
            .accessibilityAction(named: "Zoom out") { zoom(.zoomOut) }
    }

    private func zoom(_ direction: AccessibilityZoomGestureAction.Direction) {
        let middle: CGPoint = UnitPoint.center.point(in: place.box?.frame.size ?? .zero)
        handler(AccessibilityZoomGestureAction(direction: direction, location: .center, point: middle))
    }
}

extension View {
    /// Gives the view an action that assistive technology can ask for. Space and Return ask for the default one.
    public func accessibilityAction(_ kind: AccessibilityActionKind = .default, _ handler: @escaping () -> Void)
        -> some View
    {
        semantics(takesKeyboard: kind == .default) {
            $0.actions = [SemanticAction(kind.resolved(in: $1)) { handler() }]
        }
    }

    /// Gives the view an action with a name.
    public func accessibilityAction(named name: Text, _ handler: @escaping () -> Void) -> some View {
        accessibilityAction(AccessibilityActionKind(named: name), handler)
    }

    public func accessibilityAction(named key: LocalizedStringKey, _ handler: @escaping () -> Void) -> some View {
        accessibilityAction(named: Text(key), handler)
    }

    @_disfavoredOverload
    public func accessibilityAction(named name: some StringProtocol, _ handler: @escaping () -> Void) -> some View {
        accessibilityAction(named: Text(name), handler)
    }

    /// Gives the view an action that is named by the words of a label.
    public func accessibilityAction(action: @escaping () -> Void, @ViewBuilder label: () -> some View) -> some View {
        let name = label()
        return accessibilityActions {
            HStack { name }.semantics(of: .button) { semantics, _ in
                semantics.role = .button
                semantics.actions = [SemanticAction(.activate) { action() }]
            }
        }
    }

    /// Gives the view an action for each of some buttons, which are not shown.
    public func accessibilityActions(@ViewBuilder _ content: () -> some View) -> some View {
        accessibilityActions(category: .default, content)
    }

    /// Gives the view a group of actions, one for each of some buttons.
    public func accessibilityActions(category: AccessibilityActionCategory, @ViewBuilder _ content: () -> some View)
        -> some View
    {
        SubviewReader(content()) { buttons in
            semantics { semantics, environment in
                semantics.details = buttons.map {
                    .actionSource($0.box, category: category.name?.string(in: environment))
                }
            }
        }
    }

    /// Lets assistive technology, and the arrow keys, raise and lower the view's value.
    public func accessibilityAdjustableAction(_ handler: @escaping (AccessibilityAdjustmentDirection) -> Void)
        -> some View
    {
        semantics(takesKeyboard: true) { semantics, _ in
            semantics.actions = [
                SemanticAction(.increment) { handler(.increment) }, SemanticAction(.decrement) { handler(.decrement) },
            ]
        }
    }

    /// Lets assistive technology scroll the view toward an edge.
    public func accessibilityScrollAction(_ handler: @escaping (Edge) -> Void) -> some View {
        semantics { semantics, environment in
            let names: [(Edge, LocalizedStringKey)] = [
                (.top, "Scroll up"), (.bottom, "Scroll down"), (.leading, "Scroll back"), (.trailing, "Scroll forward"),
            ]
            semantics.actions = names.map { edge, name in
                SemanticAction(.named(Text(name).string(in: environment))) { handler(edge) }
            }
        }
    }

    /// Lets assistive technology zoom the view about its middle.
    public func accessibilityZoomAction(_ handler: @escaping (AccessibilityZoomGestureAction) -> Void) -> some View {
        modifier(ZoomActions(handler: handler))
    }

    /// Says where the view is tapped when assistive technology activates it.
    public func accessibilityActivationPoint(_ point: CGPoint, isEnabled: Bool = true) -> some View {
        detail(.activationPoint { _ in point }, if: isEnabled)
    }

    public func accessibilityActivationPoint(_ point: UnitPoint, isEnabled: Bool = true) -> some View {
        detail(.activationPoint { point.point(in: $0) }, if: isEnabled)
    }

    /// Says whether the view is a stop for Tab, or else takes no action from assistive technology.
    public func accessibilityRespondsToUserInteraction(_ responds: Bool = true, isEnabled: Bool = true) -> some View {
        semantics(takesKeyboard: isEnabled && responds) { semantics, _ in
            guard isEnabled else { return }
            if !responds { semantics.states = .ignoresInteraction }
        }
    }

    /// The older spelling of `accessibilityActivationPoint`.
    public func accessibility(activationPoint: CGPoint) -> some View { accessibilityActivationPoint(activationPoint) }

    public func accessibility(activationPoint: UnitPoint) -> some View { accessibilityActivationPoint(activationPoint) }
}
