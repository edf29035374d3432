/// A light or dark appearance.
public enum ColorScheme: CaseIterable, Sendable {
    case light, dark
}

/// Whether colours have been asked to stand further apart.
public enum ColorSchemeContrast: Hashable, CaseIterable, Sendable {
    case standard, increased
}

/// What colours adapt to. It is one value, so that resolving a colour takes one look-up.
struct ColorAdaptation: Equatable, EnvironmentKey {
    static var defaultValue: ColorAdaptation { ColorAdaptation() }

    var scheme: ColorScheme = .light
    var contrast: ColorSchemeContrast = .standard
}

extension EnvironmentValues {
    private enum AccessibilityEnabledKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    private enum HostTextColorKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    private enum DisplayScaleKey: EnvironmentKey {
        static var defaultValue: CGFloat { 1 }
    }

    private enum ReduceMotionKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    private enum IsEnabledKey: EnvironmentKey {
        static var defaultValue: Bool { true }
    }

    private enum LocaleKey: EnvironmentKey {
        static var defaultValue: Locale { .current }
    }

    /// The appearance that colours adapt to.
    public var colorScheme: ColorScheme {
        get { self[ColorAdaptation.self].scheme }
        set {
            self[ColorAdaptation.self].scheme = newValue
            hasHostTextColor = false
        }
    }

    /// Whether the user has asked for more contrast, which the system's colours follow.
    public package(set) var colorSchemeContrast: ColorSchemeContrast {
        get { self[ColorAdaptation.self].contrast }
        set { self[ColorAdaptation.self].contrast = newValue }
    }

    /// Whether assistive technology is reading the app.
    public var accessibilityEnabled: Bool {
        get { self[AccessibilityEnabledKey.self] }
        set { self[AccessibilityEnabledKey.self] = newValue }
    }

    /// The same as ``accessibilityEnabled``: a screen reader cannot be told from other clients.
    public var accessibilityVoiceOverEnabled: Bool { accessibilityEnabled }

    /// Whether the host colours text that has no style, which then need not follow the scheme. A view that sets a
    /// scheme of its own ends that.
    package var hasHostTextColor: Bool {
        get { self[HostTextColorKey.self] }
        set { self[HostTextColorKey.self] = newValue }
    }

    /// Pixels per point.
    public var displayScale: CGFloat {
        get { self[DisplayScaleKey.self] }
        set { self[DisplayScaleKey.self] = newValue }
    }

    /// The size of a pixel in points.
    public var pixelLength: CGFloat { displayScale > 0 ? 1 / displayScale : 1 }

    /// Whether the user has asked for less motion.
    public var accessibilityReduceMotion: Bool {
        get { self[ReduceMotionKey.self] }
        set { self[ReduceMotionKey.self] = newValue }
    }

    /// Whether controls take input.
    public var isEnabled: Bool {
        get { self[IsEnabledKey.self] }
        set { self[IsEnabledKey.self] = newValue }
    }

    /// The locale that text is formatted for.
    public var locale: Locale {
        get { self[LocaleKey.self] }
        set { self[LocaleKey.self] = newValue }
    }
}

package enum PreferredColorSchemeKey: PreferenceKey {
    package typealias Value = ColorScheme?

    package static func reduce(value: inout ColorScheme?, nextValue: () -> ColorScheme?) {
        value = value ?? nextValue()
    }
}

extension View {
    /// Stops this view's controls taking input. A view inside cannot undo it.
    public func disabled(_ disabled: Bool) -> some View {
        modifyingEnvironment { if disabled { $0.isEnabled = false } }
    }

    /// Sets the appearance of this view and those inside it.
    public func colorScheme(_ colorScheme: ColorScheme) -> some View {
        environment(\.colorScheme, colorScheme)
    }

    /// Sets the appearance of the whole window; `nil` follows the desktop.
    public func preferredColorScheme(_ colorScheme: ColorScheme?) -> some View {
        preference(key: PreferredColorSchemeKey.self, value: colorScheme)
    }
}
