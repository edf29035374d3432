import SheenFoundation
import SheenViews

extension View {
    /// On Linux `Locale.current` is international English whatever the user has set, so an app's views are told better.
    package func inUserLocale() -> some View { environment(\.locale, .user) }
}
