import SheenViews

/// The window of an app's settings, which Ctrl+comma, ``SettingsLink`` and `openSettings` open.
public struct Settings<Content: View>: Scene {
    private let content: Content

    /// The window opens at the size of `content`.
    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    public var body: Never { neverBody("Settings") }

    public var _graphView: AnyView {
        let window = WindowContent(title: Text("Settings"), accepts: { $0 == .settings }) { _ in content }
        return _SceneList(window).windowResizability(.contentSize)._graphView
    }
}
