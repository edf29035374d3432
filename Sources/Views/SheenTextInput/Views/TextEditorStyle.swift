import SheenViews

/// The look of text editors.
public protocol TextEditorStyle {}

/// An editor on the background that `UITextView.appearance()` gives it.
public struct AutomaticTextEditorStyle: TextEditorStyle {
    /// The same as `.automatic`.
    public init() {}
}

/// An editor with no background.
public struct PlainTextEditorStyle: TextEditorStyle {
    /// The same as `.plain`.
    public init() {}
}

extension TextEditorStyle where Self == AutomaticTextEditorStyle {
    /// The usual look.
    public static var automatic: Self { Self() }
}

extension TextEditorStyle where Self == PlainTextEditorStyle {
    /// No background.
    public static var plain: Self { Self() }
}

extension EnvironmentValues {
    private enum PlainEditorKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    var editorIsPlain: Bool {
        get { self[PlainEditorKey.self] }
        set { self[PlainEditorKey.self] = newValue }
    }
}

extension View {
    /// Sets the look of text editors.
    public func textEditorStyle(_ style: some TextEditorStyle) -> some View {
        environment(\.editorIsPlain, style is PlainTextEditorStyle)
    }
}
