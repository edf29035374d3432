/// The style that suits where the button is.
public struct DefaultButtonStyle: PrimitiveButtonStyle {
    /// The same as `.automatic`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        AutomaticButton(configuration: configuration)
    }
}

extension PrimitiveButtonStyle where Self == DefaultButtonStyle {
    /// The style that suits where the button is.
    public static var automatic: Self { Self() }
}

/// The label as it is, dimmed while it is pressed.
public struct PlainButtonStyle: PrimitiveButtonStyle {
    /// The same as `.plain`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        Pressable(behavior: .hittingContent, action: configuration.action) { state in
            configuration.label.opacity(state.isPressed ? 0.7 : state.enabledOpacity).animatingFeedback(state)
                .focusRing(state.showsFocus)
        }
    }
}

extension PrimitiveButtonStyle where Self == PlainButtonStyle {
    /// The label as it is, dimmed while it is pressed.
    public static var plain: Self { Self() }
}

/// The label in the tint.
public struct BorderlessButtonStyle: PrimitiveButtonStyle {
    /// The same as `.borderless`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        BorderlessButton(configuration: configuration)
    }
}

extension PrimitiveButtonStyle where Self == BorderlessButtonStyle {
    /// The label in the tint.
    public static var borderless: Self { Self() }
}

/// The label in the tint, on a pale surface.
public struct BorderedButtonStyle: PrimitiveButtonStyle {
    /// The same as `.bordered`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        BorderedButton(configuration: configuration, isProminent: false)
    }
}

extension PrimitiveButtonStyle where Self == BorderedButtonStyle {
    /// The label in the tint, on a pale surface.
    public static var bordered: Self { Self() }
}

/// A white label on the tint.
public struct BorderedProminentButtonStyle: PrimitiveButtonStyle {
    /// The same as `.borderedProminent`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        BorderedButton(configuration: configuration, isProminent: true)
    }
}

extension PrimitiveButtonStyle where Self == BorderedProminentButtonStyle {
    /// A white label on the tint.
    public static var borderedProminent: Self { Self() }
}

/// The label in the colour of links.
public struct LinkButtonStyle: PrimitiveButtonStyle {
    /// The same as `.link`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        BorderlessButton(configuration: configuration).tint(Color.system("link"))
    }
}

extension PrimitiveButtonStyle where Self == LinkButtonStyle {
    /// The label in the colour of links.
    public static var link: Self { Self() }
}
