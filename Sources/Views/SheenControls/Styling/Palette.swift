/// The colours that controls share.
enum Palette {
    static let track: Color = .system("systemFill")
    static let fill: Color = .system("secondarySystemFill")
    static let well: Color = .system("tertiarySystemFill")
    static let faint: Color = .system("tertiaryLabel")
    static let separator: Color = .system("separator")
    /// How much of a disabled control shows.
    static let disabledOpacity: Double = 0.45
}

/// A pale shade of a style, for a surface under a label in that style.
struct Wash<Base: ShapeStyle>: ShapeStyle {
    let base: Base

    func resolve(in environment: EnvironmentValues) -> some ShapeStyle {
        base.opacity(environment.colorScheme == .dark ? 0.26 : 0.16)
    }
}

extension InteractionState {
    /// What is laid over a surface to show a hover or a press.
    var highlight: Color { Color.primary.opacity(isPressed ? 0.12 : isHovered ? 0.05 : 0) }

    /// The opacity of a control that has no surface.
    var bareOpacity: Double { isPressed ? 0.3 : isHovered ? 0.75 : 1 }

    var enabledOpacity: Double { isEnabled ? 1 : Palette.disabledOpacity }
}

extension View {
    /// Shows a press at once, and lets it fade.
    func animatingFeedback(_ state: InteractionState) -> some View {
        transaction(value: [state.isPressed, state.isHovered]) {
            $0.animation = state.isPressed ? nil : .easeOut(duration: 0.18)
        }
    }
}

/// The handle of a switch or a slider.
struct Knob: View {
    var color: Color = .white

    var body: some View {
        Capsule().fill(color)
            .shadow(color: .black.opacity(0.16), radius: 3, y: 2)
            .background { Capsule().inset(by: -0.5).fill(Color.black.opacity(0.06)) }
    }
}
