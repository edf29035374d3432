import SheenViews

extension WindowController {
    /// Those of the open windows, in the order that they were opened.
    package static var scenes: [SceneHost] { open.map(\.scene) }
}

extension View {
    /// Has the window open at a size, whatever the app asks for; `nil` leaves that to the app.
    package func openingWindow(at size: CGSize?) -> some View {
        VStack { self }.transformPreference(WindowSettingsKey.self) { $0.defaultSize = size ?? $0.defaultSize }
    }
}
