import SheenViews

/// What navigation bars and tab bars share. Each change shows in all the app's bars at once.
@MainActor @preconcurrency
public class _BarProxy<Appearance: UIBarAppearance> {
    /// A colour that always fills the bar.
    public var backgroundColor: UIColor? { didSet { publish() } }
    /// The colour of the bar while content lies under it.
    public var barTintColor: UIColor? { didSet { publish() } }
    /// The colour of the bar's buttons.
    public var tintColor: UIColor? { didSet { publish() } }
    /// Whether the bar is hidden.
    public var isHidden: Bool = false { didSet { publish() } }
    /// Whether a bar with no colour is a material, rather than the window's colour.
    public var isTranslucent: Bool = true { didSet { publish() } }
    /// Any image takes away the line along the bar's edge.
    public var shadowImage: UIImage? { didSet { publish() } }
    /// An empty image makes the bar clear. Others are not drawn.
    public var backgroundImage: UIImage? { didSet { publish() } }
    /// The look of the bar while content lies under it.
    public var standardAppearance: Appearance { didSet { publish() } }
    /// The look of the bar at all times, in place of the standard one.
    public var scrollEdgeAppearance: Appearance? { didSet { publish() } }
    /// The look of a phone's bar on its side, which has no meaning on Linux.
    public var compactAppearance: Appearance?

    private let place: WritableKeyPath<ControlAppearance, ControlAppearance.Bar>

    init(_ place: WritableKeyPath<ControlAppearance, ControlAppearance.Bar>, standard: Appearance) {
        (self.place, standardAppearance) = (place, standard)
    }

    /// What only one kind of bar has.
    var base: ControlAppearance.Bar { ControlAppearance.Bar() }

    func publish() {
        var bar: ControlAppearance.Bar = base
        let plain: Color? = backgroundImage?.size == .zero ? .clear : isTranslucent ? nil : .system("systemBackground")
        bar.background = backgroundColor.color ?? barTintColor.color ?? plain
        (scrollEdgeAppearance ?? standardAppearance).apply(to: &bar)
        bar.isAlwaysFilled = backgroundColor != nil || scrollEdgeAppearance != nil
        (bar.tint, bar.isHidden, bar.hasLine) = (tintColor.color, isHidden, bar.hasLine && shadowImage == nil)
        ControlAppearance.change { $0[keyPath: place] = bar }
    }
}

/// The heights that a bar can have.
public enum UIBarMetrics: Sendable {
    case `default`
}

/// Sets the look of all navigation bars.
public final class UINavigationBar: _BarProxy<UINavigationBarAppearance> {
    private static let proxy: UINavigationBar = UINavigationBar(\.navigationBar, standard: UINavigationBarAppearance())

    /// The font and colour of a small title.
    public var titleTextAttributes: [NSAttributedString.Key: Any]? { didSet { publish() } }
    /// The font and colour of a large title.
    public var largeTitleTextAttributes: [NSAttributedString.Key: Any]? { didSet { publish() } }

    /// What stands for all navigation bars.
    public static func appearance() -> UINavigationBar { proxy }

    /// An empty image makes the bar clear. Others are not drawn.
    public func setBackgroundImage(_ image: UIImage?, for barMetrics: UIBarMetrics) { backgroundImage = image }

    override var base: ControlAppearance.Bar {
        var bar = ControlAppearance.Bar()
        (bar.title, bar.largeTitle) = (
            (titleTextAttributes ?? [:]).lettering, (largeTitleTextAttributes ?? [:]).lettering
        )
        return bar
    }
}

/// Sets the look of all tab bars.
public final class UITabBar: _BarProxy<UITabBarAppearance> {
    private static let proxy: UITabBar = UITabBar(\.tabBar, standard: UITabBarAppearance())

    /// The colour of the tabs that are not chosen.
    public var unselectedItemTintColor: UIColor? { didSet { publish() } }

    /// What stands for all tab bars.
    public static func appearance() -> UITabBar { proxy }

    override var base: ControlAppearance.Bar {
        var bar = ControlAppearance.Bar()
        bar.unselectedItem = unselectedItemTintColor.color
        return bar
    }
}
