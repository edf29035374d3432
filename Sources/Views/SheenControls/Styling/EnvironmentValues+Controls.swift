/// The kind of place that a control is in, by which it picks its automatic style.
package enum ControlContext: Sendable {
    case standard, listRow, menu, toolbar
}

/// How large controls are.
public enum ControlSize: CaseIterable, Comparable, Sendable {
    case mini, small, regular, large, extraLarge
}

extension EnvironmentValues {
    private enum ContextKey: EnvironmentKey {
        static var defaultValue: ControlContext { .standard }
    }

    private enum SizeKey: EnvironmentKey {
        static var defaultValue: ControlSize { .regular }
    }

    private enum HidesLabelsKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    private enum RowIconKey: EnvironmentKey {
        static var defaultValue: Color? { nil }
    }

    package var controlContext: ControlContext {
        get { self[ContextKey.self] }
        set { self[ContextKey.self] = newValue }
    }

    /// How large controls are.
    public var controlSize: ControlSize {
        get { self[SizeKey.self] }
        set { self[SizeKey.self] = newValue }
    }

    /// The colour of the icons of labels in a list's rows; `nil` for the tint.
    package var rowIconColor: Color? {
        get { self[RowIconKey.self] }
        set { self[RowIconKey.self] = newValue }
    }

    package var hidesLabels: Bool {
        get { self[HidesLabelsKey.self] }
        set { self[HidesLabelsKey.self] = newValue }
    }
}

extension View {
    /// Sets how large controls are.
    public func controlSize(_ controlSize: ControlSize) -> some View { environment(\.controlSize, controlSize) }

    /// Hides the labels of controls. They still name the controls for tests.
    public func labelsHidden() -> some View { labelsVisibility(.hidden) }

    /// Shows or hides the labels of controls.
    public func labelsVisibility(_ visibility: Visibility) -> some View {
        environment(\.hidesLabels, visibility == .hidden)
    }
}
