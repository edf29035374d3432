import SheenControls

/// The look of text fields. As on Apple's systems, an app's own style implements `_body(configuration:)`.
@MainActor @preconcurrency
public protocol TextFieldStyle {
    associatedtype _Body: View
    typealias _Label = _TextFieldStyleLabel

    /// The field, dressed in the style.
    @ViewBuilder func _body(configuration: TextField<Self._Label>) -> _Body
}

/// The label type of the field that a style is given.
public struct _TextFieldStyleLabel: View {
    public var body: some View { EmptyView() }
}

/// A field with no decoration.
public struct PlainTextFieldStyle: TextFieldStyle {
    /// The same as `.plain`.
    public nonisolated init() {}

    public func _body(configuration: TextField<_Label>) -> some View {
        configuration.field.environment(\.fieldHasBorder, false)
    }
}

/// A field in a rounded border.
public struct RoundedBorderTextFieldStyle: TextFieldStyle {
    /// The same as `.roundedBorder`.
    public nonisolated init() {}

    public func _body(configuration: TextField<_Label>) -> some View {
        configuration.field.environment(\.fieldHasBorder, true)
    }
}

/// The standard look, which is plain.
public struct DefaultTextFieldStyle: TextFieldStyle {
    /// The same as `.automatic`.
    public nonisolated init() {}

    public func _body(configuration: TextField<_Label>) -> some View {
        PlainTextFieldStyle()._body(configuration: configuration)
    }
}

extension TextFieldStyle where Self == DefaultTextFieldStyle {
    /// The standard look, which is plain.
    public static var automatic: Self { Self() }
}

extension TextFieldStyle where Self == PlainTextFieldStyle {
    /// A field with no decoration.
    public static var plain: PlainTextFieldStyle { PlainTextFieldStyle() }
}

extension TextFieldStyle where Self == RoundedBorderTextFieldStyle {
    /// A field in a rounded border.
    public static var roundedBorder: RoundedBorderTextFieldStyle { RoundedBorderTextFieldStyle() }
}

extension EditableText {
    /// The field in the innermost style. The field that this style shows takes the next one out.
    var styled: some View { Styled(self) { $0 } }
}

extension EnvironmentValues {
    private enum FieldBorderKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    var fieldHasBorder: Bool {
        get { self[FieldBorderKey.self] }
        set { self[FieldBorderKey.self] = newValue }
    }
}

extension View {
    /// Sets the look of the text fields in this view.
    public func textFieldStyle<Style: TextFieldStyle>(_ style: Style) -> some View {
        controlStyle(style) { (style, field: EditableText) in style._body(configuration: TextField(field: field)) }
    }
}
