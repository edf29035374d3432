import SheenControls
import SheenViews

/// An app as a view: the content of its first window, with the app's own state above it.
package struct AppRoot<Base: App>: View {
    private let app: Dynamic<Base>

    package init(_ app: Base) {
        self.app = Dynamic(app)
    }

    package var body: some View {
        let scenes: AnyView = app.value.body._graphView.withAppDelegate
        AppWindows.scenes.value = scenes
        return SubviewReader(scenes) { all in all.first { !$0.box[trait: IsLastResortKey.self] } ?? all.first }
            .background {
                Color.clear.onShortcut { AppWindows.open(.settings, warnsIfUndeclared: false) }.keyboardShortcut(",")
                    .allowsHitTesting(false)
            }
    }
}
