/// Tells which view has the keyboard, and moves the keyboard when it is written.
@propertyWrapper
public struct FocusState<Value: Hashable>: DynamicProperty {
    /// Read and write access to a focus state that another view owns.
    @propertyWrapper
    public struct Binding {
        fileprivate let base: SheenCore.Binding<Value>
        /// The value while no bound view has the keyboard.
        fileprivate let unfocused: Value

        /// The current value.
        public var wrappedValue: Value {
            get { base.wrappedValue }
            nonmutating set { base.wrappedValue = newValue }
        }

        /// The binding itself.
        public var projectedValue: Binding { self }

        /// Whether the state has one value.
        package func equalling(_ value: Value) -> FocusState<Bool>.Binding {
            let isEqual = SheenCore.Binding<Bool> {
                wrappedValue == value
            } set: {
                if $0 || wrappedValue == value { wrappedValue = $0 ? value : unfocused }
            }
            return FocusState<Bool>.Binding(base: isEqual, unfocused: false)
        }
    }

    private var state: State<Value>
    private let unfocused: Value

    /// A state that is true while its view has the keyboard.
    public init() where Value == Bool {
        (state, unfocused) = (State(initialValue: false), false)
    }

    /// A state that names the view that has the keyboard.
    public init<Wrapped: Hashable>() where Value == Wrapped? {
        (state, unfocused) = (State(initialValue: nil), nil)
    }

    /// The current value.
    public var wrappedValue: Value {
        get { state.wrappedValue }
        nonmutating set { state.wrappedValue = newValue }
    }

    /// A binding for `focused(_:)`.
    public var projectedValue: Binding { Binding(base: state.projectedValue, unfocused: unfocused) }
}

extension FocusState: Sendable where Value: Sendable {}
extension FocusState.Binding: Sendable where Value: Sendable {}

/// Keeps one view's focus and a focus state in step. Whichever has changed since the last time leads.
@MainActor
private final class FocusLink<Value: Hashable>: ReloadedState {
    let reference: BoxReference
    var target: (binding: FocusState<Value>.Binding, value: Value)?
    private var wasWanted: Bool = false

    init(graph: Graph) {
        reference = BoxReference(graph: graph)
    }

    func synchronize() {
        guard let (binding, value) = target else { return }
        let focus = reference.graph.focus
        let isWanted = binding.wrappedValue == value
        if isWanted != wasWanted {
            // A request waits for a view that is not yet on screen.
            guard let box = reference.box else {
                wasWanted = false
                return
            }
            if !isWanted, box.covers(focus.focused) { focus.focus(nil) }
            if isWanted, !box.covers(focus.focused), let next = box.focusTarget { focus.focus(next, isVisible: true) }
        }
        wasWanted = reference.box?.covers(focus.focused) == true
        if wasWanted != isWanted { binding.wrappedValue = wasWanted ? value : binding.unfocused }
    }
}

private struct FocusedModifier<Value: Hashable>: ViewModifier {
    @Retained(FocusLink<Value>.init) private var link: FocusLink<Value>
    let binding: FocusState<Value>.Binding
    let value: Value

    func body(content: Content) -> some View {
        let (link, graph) = (link, link.reference.graph)
        // Reading both has this body run again when either changes.
        _ = (binding.wrappedValue, graph.focus.focused)
        link.target = (binding, value)
        graph.performLater { link.synchronize() }
        return content.referenced(by: link.reference).onPresenceChange { _ in link.synchronize() }
    }
}

/// How strongly a view asks for the first focus.
public struct DefaultFocusEvaluationPriority: Sendable {
    fileprivate let takesFocusFromOthers: Bool

    /// It takes the keyboard when nothing has it.
    public static let automatic: Self = Self(takesFocusFromOthers: false)
    /// It takes the keyboard from any other view.
    public static let userInitiated: Self = Self(takesFocusFromOthers: true)
}

private struct DefaultFocusModifier: ViewModifier {
    @Retained({ $0.focus }) private var focus: FocusManager
    let priority: DefaultFocusEvaluationPriority
    let request: () -> Void

    func body(content: Content) -> some View {
        content.onAppear { if priority.takesFocusFromOthers || focus.focused == nil { request() } }
    }
}

extension View {
    /// Binds the focus of this view, or of the first focusable one inside it, to one value of a state.
    public func focused<Value: Hashable>(_ binding: FocusState<Value>.Binding, equals value: Value) -> some View {
        modifier(FocusedModifier(binding: binding, value: value))
    }

    /// Binds the focus of this view, or of the first focusable one inside it, to a state.
    public func focused(_ condition: FocusState<Bool>.Binding) -> some View {
        focused(condition, equals: true)
    }

    /// Gives a focus state a value when the view appears.
    public func defaultFocus<Value: Hashable>(
        _ binding: FocusState<Value>.Binding, _ value: Value, priority: DefaultFocusEvaluationPriority = .automatic
    ) -> some View {
        modifier(DefaultFocusModifier(priority: priority) { binding.wrappedValue = value })
    }
}
