/// How a destination comes onto a stack and leaves it.
public protocol NavigationTransition {
    /// Sheen's hook. Apps neither call nor implement it.
    var _choice: _TransitionChoice { get }
}

/// What a ``NavigationTransition`` asks for.
public struct _TransitionChoice {
    fileprivate var push: ShaderTransition?
    fileprivate var pop: ShaderTransition?
    fileprivate var zoomSource: ZoomSourceID?
}

typealias TransitionChoice = _TransitionChoice

struct ZoomSourceID: Hashable {
    let id: AnyHashable
    let namespace: Namespace.ID
}

/// The stack's choice, or else the slide.
public struct AutomaticNavigationTransition: NavigationTransition {
    public var _choice: _TransitionChoice { TransitionChoice() }
}

/// The destination grows out of a view on the screen beneath.
public struct ZoomNavigationTransition: NavigationTransition {
    public let _choice: _TransitionChoice
}

/// A shader for the push, and one for the pop. Sheen only.
public struct ShaderNavigationTransition: NavigationTransition {
    public let _choice: _TransitionChoice
}

extension NavigationTransition where Self == AutomaticNavigationTransition {
    /// The stack's choice, or else the slide.
    public static var automatic: Self { Self() }
}

extension NavigationTransition where Self == ZoomNavigationTransition {
    /// Grows from the view that has this id as its `matchedTransitionSource(id:in:)`.
    public static func zoom(sourceID: some Hashable, in namespace: Namespace.ID) -> Self {
        Self(_choice: TransitionChoice(zoomSource: ZoomSourceID(id: sourceID, namespace: namespace)))
    }
}

extension NavigationTransition where Self == ShaderNavigationTransition {
    /// Plays `transition` for the push, and backward for the pop.
    public static func shader(_ transition: ShaderTransition) -> Self {
        shader(push: transition, pop: transition.reversed())
    }

    /// Plays a transition for each operation; `nil` leaves that one to the stack.
    public static func shader(push: ShaderTransition?, pop: ShaderTransition?) -> Self {
        Self(_choice: TransitionChoice(push: push, pop: pop))
    }
}

/// A stack's move from one screen to another. Sheen only.
public struct NavigationChange {
    /// A change that replaces screens counts as a push.
    public enum Operation: Hashable, Sendable {
        case push, pop
    }

    public let operation: Operation
    /// The path's value for the screen that goes; `nil` for the root and for a link's own view.
    public let from: AnyHashable?
    /// The path's value for the screen that comes.
    public let to: AnyHashable?
}

private enum TransitionChooserKey: EnvironmentKey {
    static var defaultValue: ((NavigationChange) -> ShaderTransition?)? { nil }
}

extension Navigator {
    func look(from: Int, to: Int, in environment: EnvironmentValues) -> FlightLook {
        let (old, new, isPop) = (screen(numbered: from), screen(numbered: to), to < from)
        let choice = (isPop ? old : new)?.transition
        if let id = choice?.zoomSource, let source = stage.box?.zoomSource(id, on: isPop ? new : old) {
            return .zoom(source: source)
        }
        let change = NavigationChange(operation: isPop ? .pop : .push, from: old?.liveValue, to: new?.liveValue)
        let shader = (isPop ? choice?.pop : choice?.push) ?? environment[TransitionChooserKey.self]?(change)
        return shader?.prepared(in: environment, on: stage.graph, instead: "the slide").map(FlightLook.shader) ?? .slide
    }
}

private struct TransitionDeclaration: ViewModifier {
    @Environment(\.stackScreen) private var screen: StackScreen?
    let choice: TransitionChoice

    func body(content: Content) -> some View {
        screen?.transition = choice
        return content
    }
}

private struct ZoomSource: ElementModifier {
    struct Marker: Element {
        static var impact: Impact { .none }

        let id: ZoomSourceID
        weak var screen: StackScreen?
    }

    let id: ZoomSourceID

    func element(in environment: EnvironmentValues) -> Marker { Marker(id: id, screen: environment.stackScreen) }
}

extension Box {
    /// It looks into covered screens too, since a pop starts while its source is on one.
    fileprivate func zoomSource(_ id: ZoomSourceID, on screen: StackScreen?) -> Box? {
        if let marker = (self as? ElementBox<ZoomSource.Marker>)?.element, marker.id == id, marker.screen === screen {
            return self
        }
        for child in subviews {
            if let source = child.zoomSource(id, on: screen) { return source }
        }
        return nil
    }
}

extension View {
    /// Sets how this destination is pushed and popped.
    public func navigationTransition(_ style: some NavigationTransition) -> some View {
        modifier(TransitionDeclaration(choice: style._choice))
    }

    /// Chooses a transition for each push and pop of the stacks inside; `nil` gives the slide. Sheen only.
    public func navigationTransitions(_ choose: @escaping (NavigationChange) -> ShaderTransition?) -> some View {
        modifyingEnvironment { $0[TransitionChooserKey.self] = choose }
    }

    /// Marks the view that a zoom transition grows from.
    public func matchedTransitionSource(id: some Hashable, in namespace: Namespace.ID) -> some View {
        modifier(ZoomSource(id: ZoomSourceID(id: id, namespace: namespace)))
    }
}
