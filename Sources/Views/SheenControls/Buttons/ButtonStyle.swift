/// A look for buttons that behave in the standard way.
@MainActor @preconcurrency
public protocol ButtonStyle {
    associatedtype Body: View
    typealias Configuration = ButtonStyleConfiguration

    /// The view of one button.
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a ``ButtonStyle`` knows of a button.
public struct ButtonStyleConfiguration {
    public typealias Label = _StyledPart

    public let role: ButtonRole?
    public let label: Label
    public let isPressed: Bool
}

/// A look and a behaviour for buttons.
@MainActor @preconcurrency
public protocol PrimitiveButtonStyle {
    associatedtype Body: View
    typealias Configuration = PrimitiveButtonStyleConfiguration

    /// The view of one button.
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a ``PrimitiveButtonStyle`` knows of a button.
public struct PrimitiveButtonStyleConfiguration {
    public typealias Label = _StyledPart

    public let role: ButtonRole?
    public let label: Label
    package let action: @MainActor () -> Void

    /// Runs the button's action.
    @MainActor @preconcurrency public func trigger() {
        action()
    }
}

/// Gives a look the standard behaviour.
private struct PressingStyle<Look: ButtonStyle>: PrimitiveButtonStyle {
    let look: Look

    func makeBody(configuration: Configuration) -> some View {
        let style = ControlStyle<ButtonStyleConfiguration>(look) { $0.makeBody(configuration: $1) }
        return Pressable(behavior: .hittingContent, action: configuration.action) { state in
            let own = ButtonStyleConfiguration(
                role: configuration.role, label: configuration.label, isPressed: state.isPressed)
            VStack { style.makeBody(own) }.environment(\.isFocused, state.isFocused).focusRing(state.showsFocus)
        }
    }
}

extension InteractionBehavior {
    /// Only what the label draws, or its content shape, is hit.
    static var hittingContent: InteractionBehavior {
        var behavior = InteractionBehavior()
        behavior.claimsFrame = false
        return behavior
    }
}

/// Whether a button that is held acts again and again.
public struct ButtonRepeatBehavior: Hashable, Sendable {
    private let repeats: Bool?

    public static let automatic: ButtonRepeatBehavior = ButtonRepeatBehavior(repeats: nil)
    public static let enabled: ButtonRepeatBehavior = ButtonRepeatBehavior(repeats: true)
    public static let disabled: ButtonRepeatBehavior = ButtonRepeatBehavior(repeats: false)
}

extension EnvironmentValues {
    private enum RepeatKey: EnvironmentKey {
        static var defaultValue: ButtonRepeatBehavior { .automatic }
    }

    /// Whether a button that is held acts again and again.
    public internal(set) var buttonRepeatBehavior: ButtonRepeatBehavior {
        get { self[RepeatKey.self] }
        set { self[RepeatKey.self] = newValue }
    }
}

extension View {
    /// Sets the look of buttons.
    public func buttonStyle<Style: ButtonStyle>(_ style: Style) -> some View {
        buttonStyle(PressingStyle(look: style))
    }

    /// Sets the look and behaviour of buttons.
    public func buttonStyle<Style: PrimitiveButtonStyle>(_ style: Style) -> some View {
        controlStyle(style) { $0.makeBody(configuration: $1) }
    }

    /// Sets whether a button that is held acts again and again.
    public func buttonRepeatBehavior(_ behavior: ButtonRepeatBehavior) -> some View {
        environment(\.buttonRepeatBehavior, behavior)
    }
}
