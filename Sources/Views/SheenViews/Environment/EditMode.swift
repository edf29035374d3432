/// Whether the user is editing a view's content, as by deleting and moving the rows of a list.
public enum EditMode: Hashable, Sendable {
    case inactive, transient, active

    /// True when active, and also when transient.
    public var isEditing: Bool { self != .inactive }
}

extension EnvironmentValues {
    private enum EditModeKey: EnvironmentKey {
        static var defaultValue: Binding<EditMode>? { nil }
    }

    fileprivate enum ScopedEditModeKey: EnvironmentKey {
        static var defaultValue: Binding<EditMode>? { nil }
    }

    /// The edit mode that `EditButton` switches and lists follow.
    public var editMode: Binding<EditMode>? {
        get { self[EditModeKey.self] ?? self[ScopedEditModeKey.self] }
        set { self[EditModeKey.self] = newValue }
    }
}

/// Gives its content, such as a window or a screen with its toolbar, an edit mode of its own. One that the app has set wins.
package struct EditModeScope: ViewModifier {
    @State private var mode: EditMode = .inactive

    package init() {}

    package func body(content: Content) -> some View {
        content.modifyingEnvironment { [mode = $mode] in $0[EnvironmentValues.ScopedEditModeKey.self] = mode }
    }
}
