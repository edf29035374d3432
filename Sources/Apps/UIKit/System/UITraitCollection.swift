import SheenViews

/// A light or dark appearance.
public enum UIUserInterfaceStyle: Int, Sendable {
    case unspecified, light, dark
}

/// How much room there is along an axis.
public enum UIUserInterfaceSizeClass: Int, Sendable {
    case unspecified, compact, regular
}

/// The direction that a layout runs in, as a trait.
public enum UITraitEnvironmentLayoutDirection: Int, Sendable {
    case unspecified = -1
    case leftToRight, rightToLeft
}

/// How much contrast the user has asked for.
public enum UIAccessibilityContrast: Int, Sendable {
    case unspecified = -1
    case normal, high
}

/// Whether a view lies in the window, or over it.
public enum UIUserInterfaceLevel: Int, Sendable {
    case unspecified = -1
    case base, elevated
}

/// The surroundings that views, colours and images adapt to.
public final class UITraitCollection: Equatable, Sendable {
    struct Values: Equatable {
        var style: UIUserInterfaceStyle = .unspecified
        var scale: CGFloat = 1
        var idiom: UIUserInterfaceIdiom = .unspecified
        var horizontalClass: UIUserInterfaceSizeClass = .unspecified
        var verticalClass: UIUserInterfaceSizeClass = .unspecified
        var direction: UITraitEnvironmentLayoutDirection = .unspecified
        var typeSize: DynamicTypeSize?
        var contrast: UIAccessibilityContrast = .unspecified
    }

    /// Those of the view that is being laid out or drawn.
    @MainActor private static var performing: UITraitCollection?

    let values: Values

    init(_ values: Values) {
        self.values = values
    }

    /// Traits that name an appearance or a scale.
    public convenience init(userInterfaceStyle: UIUserInterfaceStyle = .unspecified, displayScale: CGFloat = 1) {
        self.init(Values(style: userInterfaceStyle, scale: displayScale))
    }

    /// Traits that name a size of text.
    public convenience init(preferredContentSizeCategory: UIContentSizeCategory) {
        self.init(Values(typeSize: DynamicTypeSize(preferredContentSizeCategory)))
    }

    /// The user's size of text.
    public var preferredContentSizeCategory: UIContentSizeCategory { UIContentSizeCategory(values.typeSize) }
    /// Whether the user has asked for more contrast.
    public var accessibilityContrast: UIAccessibilityContrast { values.contrast }
    /// Always the base.
    public var userInterfaceLevel: UIUserInterfaceLevel { .base }

    /// Light or dark.
    public var userInterfaceStyle: UIUserInterfaceStyle { values.style }
    /// Pixels per point.
    public var displayScale: CGFloat { values.scale }
    /// The kind of device that the window is most like.
    public var userInterfaceIdiom: UIUserInterfaceIdiom { values.idiom }
    /// How much room there is across.
    public var horizontalSizeClass: UIUserInterfaceSizeClass { values.horizontalClass }
    /// How much room there is down.
    public var verticalSizeClass: UIUserInterfaceSizeClass { values.verticalClass }
    /// The direction that layouts run in.
    public var layoutDirection: UITraitEnvironmentLayoutDirection { values.direction }

    /// Those of the view that is being laid out or drawn, or else the window's. Off the main thread, unspecified.
    public static var current: UITraitCollection {
        guard MainThread.isCurrent else { return UITraitCollection() }
        return MainThread.assume { performing ?? UITraitCollection(Values(Screen.current.value)) }
    }

    /// Does `actions` with these as the current traits.
    public func performAsCurrent(_ actions: () -> Void) {
        guard MainThread.isCurrent else { return actions() }
        let outer: UITraitCollection? = MainThread.assume { exchange(&Self.performing, with: self) }
        actions()
        MainThread.assume { Self.performing = outer }
    }

    /// Whether colours that adapt would differ under the other traits.
    public func hasDifferentColorAppearance(comparedTo traitCollection: UITraitCollection?) -> Bool {
        userInterfaceStyle != traitCollection?.userInterfaceStyle
    }

    public static func == (lhs: UITraitCollection, rhs: UITraitCollection) -> Bool { lhs.values == rhs.values }

    var environment: EnvironmentValues {
        var environment = EnvironmentValues()
        apply(to: &environment)
        return environment
    }

    func apply(to environment: inout EnvironmentValues) {
        environment.colorScheme = userInterfaceStyle == .dark ? .dark : .light
        environment.displayScale = displayScale
    }
}

extension UITraitCollection.Values {
    init(_ screen: Screen) {
        self.init(
            style: screen.colorScheme == .dark ? .dark : .light, scale: screen.scale,
            idiom: screen.isPhone ? .phone : .pad,
            horizontalClass: screen.isNarrow ? .compact : .regular, verticalClass: screen.isLow ? .compact : .regular,
            direction: .leftToRight, typeSize: screen.typeSize ?? .large,
            contrast: screen.increasesContrast ? .high : .normal)
    }
}

extension ColorScheme {
    /// The same appearance as UIKit's; `nil` for one that is unspecified.
    public init?(_ style: UIUserInterfaceStyle) {
        guard style != .unspecified else { return nil }
        self = style == .dark ? .dark : .light
    }
}

extension UIUserInterfaceStyle {
    /// The same appearance as SwiftUI's.
    public init(_ colorScheme: ColorScheme?) {
        self = colorScheme.map { $0 == .dark ? .dark : .light } ?? .unspecified
    }
}
