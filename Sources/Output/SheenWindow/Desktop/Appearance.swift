internal import CSDL
import Foundation
import SheenSupport

/// How the user wants programs to look.
package struct Appearance: Equatable, Sendable {
    package var isDark: Bool = false
    package var reducesMotion: Bool = false
    package var increasesContrast: Bool = false
    /// How much larger than usual text should be.
    package var textScale: Double = 1
}

extension Appearance {
    /// The environment has the last word. `setting` reads a key of GNOME's interface settings.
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
        increasesContrast =
            environment["SHEEN_INCREASE_CONTRAST"].map { $0 == "1" }
            ?? (setting("high-contrast") == "true" || theme.hasPrefix("HighContrast"))
        // On X11 the desktop multiplies `Xft.dpi` by it, which scales the whole window already.
        let isInScale: Bool = environment["WAYLAND_DISPLAY"]?.isEmpty != false && environment["SHEEN_SCALE"] == nil
        let factor: String? = environment["SHEEN_TEXT_SCALE"] ?? (isInScale ? nil : setting("text-scaling-factor"))
        guard let factor, !factor.isEmpty else { return }
        guard let scale = Double(factor), (0.5...4).contains(scale) else {
            Log.warnOnce("the scale of text is '\(factor)', but must be a number from 0.5 to 4")
            return
        }
        textScale = scale
    }

    @MainActor
    static func current() -> Appearance {
        Appearance(environment: ProcessInfo.processInfo.environment) { key in
            InterfaceSettings.all.lazy.compactMap { $0.value(for: key) }.first
        }
    }
}

/// GNOME's interface settings, which KDE and others keep up to date too. Reading one is a look at a mapped file.
@MainActor
private struct InterfaceSettings {
    static let all: [InterfaceSettings] = ["org.gnome.desktop.interface", "org.gnome.desktop.a11y.interface"].compactMap
    { InterfaceSettings(id: $0) }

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
        if key == "enable-animations" || key == "high-contrast" {
            return String(g_settings_get_boolean(settings, key) != 0)
        }
        if key == "text-scaling-factor" { return String(g_settings_get_double(settings, key)) }
        guard let text = g_settings_get_string(settings, key) else { return nil }
        defer { free(text) }
        return String(cString: text)
    }
}
