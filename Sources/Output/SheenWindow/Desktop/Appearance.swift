internal import CSDL
import Foundation
import SheenSupport

/// How the user wants programs to look.
package struct Appearance: Equatable, Sendable {
    package var isDark: Bool = false
    package var reducesMotion: Bool = false
}

extension Appearance {
    /// The environment has the last word. `setting` reads a key of `org.gnome.desktop.interface`.
    init(environment: [String: String], setting: (String) -> String?) {
        let theme = environment["GTK_THEME"] ?? setting("gtk-theme") ?? ""
        switch environment["SHEEN_COLOR_SCHEME"] ?? "" {
        case "dark": isDark = true
        case "light": isDark = false
        case let other:
            if !other.isEmpty { Log.warnOnce("SHEEN_COLOR_SCHEME is '\(other)', but must be 'light' or 'dark'") }
            let scheme = setting("color-scheme")
            isDark = scheme == "prefer-dark" || (scheme != "prefer-light" && theme.lowercased().hasSuffix("dark"))
        }
        reducesMotion =
            environment["SHEEN_REDUCE_MOTION"].map { $0 == "1" } ?? (setting("enable-animations") == "false")
    }

    @MainActor
    static func current() -> Appearance {
        Appearance(environment: ProcessInfo.processInfo.environment) { InterfaceSettings.shared?.value(for: $0) }
    }
}

/// GNOME's interface settings, which KDE and others keep up to date too. Reading one is a look at a mapped file.
@MainActor
private struct InterfaceSettings {
    static let shared: InterfaceSettings? = InterfaceSettings(id: "org.gnome.desktop.interface")

    private let schema: OpaquePointer
    private let settings: OpaquePointer

    init?(id: String) {
        // Outside a desktop session GIO would try to start a message bus.
        guard ProcessInfo.processInfo.environment["XDG_CURRENT_DESKTOP"] != nil,
            let source = g_settings_schema_source_get_default(),
            let schema = g_settings_schema_source_lookup(source, id, 1), let settings = g_settings_new(id)
        else { return nil }
        (self.schema, self.settings) = (schema, settings)
    }

    func value(for key: String) -> String? {
        guard g_settings_schema_has_key(schema, key) != 0 else { return nil }
        if key.hasPrefix("enable-") { return String(g_settings_get_boolean(settings, key) != 0) }
        guard let text = g_settings_get_string(settings, key) else { return nil }
        defer { free(text) }
        return String(cString: text)
    }
}
