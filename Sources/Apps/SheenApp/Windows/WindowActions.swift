import SheenControls
import SheenViews

/// Opens one of the app's windows, or brings it to the front.
public struct OpenWindowAction {
    /// Opens the window with this id.
    @MainActor @preconcurrency public func callAsFunction(id: String) { AppWindows.open(.other(id: id, value: nil)) }

    /// Opens a window of the group that shows values of this type.
    @MainActor @preconcurrency public func callAsFunction(id: String? = nil, value: some Codable & Hashable) {
        AppWindows.open(.other(id: id, value: AnyHashable(value)))
    }
}

/// Closes windows.
public struct DismissWindowAction {
    fileprivate let own: WindowRequest

    /// Closes the window that the view is in.
    @MainActor @preconcurrency public func callAsFunction() { AppWindows.close { $0 == own } }

    /// Closes the windows that were opened with this id.
    @MainActor @preconcurrency public func callAsFunction(id: String) {
        AppWindows.close { if case .other(id, _) = $0 { true } else { false } }
    }

    /// Closes the window that shows this value.
    @MainActor @preconcurrency public func callAsFunction(id: String? = nil, value: some Codable & Hashable) {
        let value = AnyHashable(value)
        AppWindows.close { $0.value == value && (id == nil || $0 == .other(id: id, value: value)) }
    }
}

/// Opens the app's ``Settings``.
public struct OpenSettingsAction {
    /// Opens them, or brings them to the front.
    @MainActor @preconcurrency public func callAsFunction() { AppWindows.open(.settings) }
}

extension EnvironmentValues {
    /// Opens one of the app's windows.
    public var openWindow: OpenWindowAction { OpenWindowAction() }

    /// Closes a window.
    public var dismissWindow: DismissWindowAction {
        DismissWindowAction(own: windowRequest)
    }

    /// Opens the app's settings.
    public var openSettings: OpenSettingsAction { OpenSettingsAction() }

    /// Whether `openWindow` can open more windows, which it always can.
    public var supportsMultipleWindows: Bool { true }
}

/// A button that opens the app's ``Settings``.
public struct SettingsLink<Label: View>: View {
    private let label: Label

    /// A button with a label of your own.
    public init(@ViewBuilder label: () -> Label) {
        self.label = label()
    }

    /// A button that reads "Settings…".
    public init() where Label == Text {
        label = Text("Settings…")
    }

    public var body: some View {
        Button(action: { AppWindows.open(.settings) }, label: { label })
    }
}
