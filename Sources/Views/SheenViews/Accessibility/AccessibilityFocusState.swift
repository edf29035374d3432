/// Some assistive technologies.
public struct AccessibilityTechnologies: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }

    public static let voiceOver: Self = Self(rawValue: 1)
    public static let switchControl: Self = Self(rawValue: 2)
}

/// Tells which view a screen reader is on, and moves it there when it is written.
@propertyWrapper
public struct AccessibilityFocusState<Value: Hashable>: DynamicProperty {
    public typealias Binding = SheenCore.Binding<Value>

    private var state: State<Value>

    /// A state for one view.
    public init() where Value == Bool { state = State(initialValue: false) }

    /// A state that names one of several views.
    public init<Wrapped: Hashable>() where Value == Wrapped? { state = State(initialValue: nil) }

    /// A state for one view. All technologies share one focus.
    public init(for technologies: AccessibilityTechnologies) where Value == Bool { self.init() }

    /// A state that names one of several views. All technologies share one focus.
    public init<Wrapped: Hashable>(for technologies: AccessibilityTechnologies) where Value == Wrapped? { self.init() }

    /// The current value.
    public var wrappedValue: Value {
        get { state.wrappedValue }
        nonmutating set { state.wrappedValue = newValue }
    }

    /// A binding for `accessibilityFocused(_:)`.
    public var projectedValue: Binding { state.projectedValue }
}

private struct AccessibilityFocusLink: ViewModifier {
    @Retained(BoxReference.init) private var place: BoxReference
    let isWanted: Bool
    let report: (Bool) -> Void

    func body(content: Content) -> some View {
        let assistance: Assistance = place.graph.assistance
        let current: Box? = assistance.focus.value
        let isFocused: Bool = place.box?.covers(current) == true
        content.referenced(by: place)
            .onChange(of: isWanted, initial: true) { _, isWanted in
                if isWanted, !isFocused, let box = place.box { assistance.moveFocus(to: box) }
            }
            .onChange(of: isFocused) { report($1) }
    }
}

extension View {
    /// Keeps a value in step with whether a screen reader is on the view.
    public func accessibilityFocused(_ condition: Binding<Bool>) -> some View {
        modifier(AccessibilityFocusLink(isWanted: condition.wrappedValue) { condition.wrappedValue = $0 })
    }

    /// Keeps a binding at `value` while a screen reader is on the view.
    public func accessibilityFocused<Value: Hashable>(_ binding: Binding<Value>, equals value: Value) -> some View {
        modifier(
            AccessibilityFocusLink(isWanted: binding.wrappedValue == value) { isFocused in
                if isFocused {
                    binding.wrappedValue = value
                    return
                }
                let none: Value? = (Value.self as? any ExpressibleByNilLiteral.Type)?.init(nilLiteral: ()) as? Value
                if let none, binding.wrappedValue == value { binding.wrappedValue = none }
            })
    }
}
