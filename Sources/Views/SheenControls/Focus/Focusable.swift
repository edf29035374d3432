/// What a focusable view uses the focus for.
public struct FocusInteractions: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }

    /// As a button does: Tab reaches it, and a click does not focus it.
    public static let activate: FocusInteractions = FocusInteractions(rawValue: 1)
    /// As a text field does: a click focuses it too.
    public static let edit: FocusInteractions = FocusInteractions(rawValue: 2)
    /// Both.
    public static let automatic: FocusInteractions = [.activate, .edit]
}

private struct FocusableModifier: ViewModifier {
    let policy: FocusPolicy

    func body(content: Content) -> some View {
        var behavior = InteractionBehavior()
        (behavior.focusPolicy, behavior.claimsFrame) = (policy, false)
        return Interactive(behavior: behavior) { state in
            content.environment(\.isFocused, state.isFocused).focusRing(state.showsFocus)
        }
    }
}

extension View {
    /// Lets the view take the keyboard, by Tab or by a click.
    public func focusable(_ isFocusable: Bool = true) -> some View {
        focusable(isFocusable, interactions: .automatic)
    }

    /// Lets the view take the keyboard.
    public func focusable(_ isFocusable: Bool = true, interactions: FocusInteractions) -> some View {
        modifier(FocusableModifier(policy: !isFocusable ? .never : interactions.contains(.edit) ? .always : .keyboard))
    }
}

extension EnvironmentValues {
    private enum IsFocusedKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    /// Whether the nearest focusable view around this one has the keyboard.
    public internal(set) var isFocused: Bool {
        get { self[IsFocusedKey.self] }
        set { self[IsFocusedKey.self] = newValue }
    }
}
