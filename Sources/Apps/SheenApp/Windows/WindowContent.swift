import SheenNavigation
import UIKit

/// Every window runs all of the app's scenes, and only those that it was opened for have content.
struct WindowContent<Content: View>: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let title: Text?
    let accepts: @MainActor (WindowRequest) -> Bool
    let content: @MainActor (AnyHashable?) -> Content

    var body: some View {
        if accepts(environment.windowRequest) {
            UIWindow.main.apply(
                to: VStack { content(environment.windowRequest.value) }.modifier(WindowToolbar()).modifier(
                    WindowMenus())
            )
            .transformPreference(PreferredColorSchemeKey.self) { $0 = $0 ?? .ofInfoPlist }
            .preference(
                key: WindowSettingsKey.self,
                value: WindowSettings(isDeclared: true, title: title?.string(in: environment)))
        }
    }
}

extension ColorScheme {
    /// The one that the app keeps to whatever the system's is, unless a view prefers another.
    fileprivate static let ofInfoPlist: ColorScheme? =
        ["Light": .light, "Dark": .dark][Bundle.main.infoDictionary?["UIUserInterfaceStyle"] as? String ?? ""]
}
