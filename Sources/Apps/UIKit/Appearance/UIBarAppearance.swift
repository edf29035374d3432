import SheenSupport
import SheenViews

/// The background of a bar.
@MainActor @preconcurrency
open class UIBarAppearance: NSObject {
    /// The colour that fills the bar.
    public var backgroundColor: UIColor?
    /// With no colour, any blur gives the usual material and `nil` a clear bar.
    public var backgroundEffect: UIBlurEffect? = UIBlurEffect(style: .systemChromeMaterial)
    /// The line along the bar's edge, which shows unless this or the bar is clear.
    public var shadowColor: UIColor? = .separator
    /// Any image takes that line away.
    public var shadowImage: UIImage?
    /// An empty image makes the bar clear. Others are not drawn.
    public var backgroundImage: UIImage?

    /// The usual material, with a line along its edge.
    public override init() {}

    /// Gives the bar the usual material.
    public func configureWithDefaultBackground() {
        (backgroundColor, backgroundEffect, shadowColor) = (nil, UIBlurEffect(style: .systemChromeMaterial), .separator)
    }

    /// Gives the bar the window's colour.
    public func configureWithOpaqueBackground() {
        (backgroundColor, backgroundEffect, shadowColor) = (.systemBackground, nil, .separator)
    }

    /// Makes the bar clear.
    public func configureWithTransparentBackground() {
        (backgroundColor, backgroundEffect, shadowColor) = (nil, nil, nil)
    }

    func apply(to bar: inout ControlAppearance.Bar) {
        bar.background =
            backgroundColor.color
            ?? (backgroundEffect == nil || backgroundImage?.size == .zero ? .clear : bar.background)
        bar.hasLine = shadowColor != nil && shadowColor != .clear && shadowImage == nil
    }
}

/// The look of navigation bars.
public final class UINavigationBarAppearance: UIBarAppearance {
    /// The font and colour of a small title.
    public var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
    /// The font and colour of a large title.
    public var largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]

    /// The look of buttons. Its colour becomes the bar's tint.
    public var buttonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
    /// Buttons that end a task take the look of the others.
    public var doneButtonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
    /// A clear colour hides the back button's title. Otherwise it takes the look of the others.
    public var backButtonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()

    /// Warns: the back button keeps its chevron.
    public func setBackIndicatorImage(_ backIndicatorImage: UIImage?, transitionMaskImage: UIImage?) {
        if backIndicatorImage != nil { Log.warnOnce("a bar's backIndicatorImage is not drawn") }
    }

    override func apply(to bar: inout ControlAppearance.Bar) {
        super.apply(to: &bar)
        bar.tint = buttonAppearance.normal.titleTextAttributes.lettering.color ?? bar.tint
        bar.hidesBackTitle = backButtonAppearance.normal.titleTextAttributes[.foregroundColor] as? UIColor == .clear
        if !titleTextAttributes.isEmpty { bar.title = titleTextAttributes.lettering }
        if !largeTitleTextAttributes.isEmpty { bar.largeTitle = largeTitleTextAttributes.lettering }
    }
}

/// The look of tab bars.
public final class UITabBarAppearance: UIBarAppearance {
    /// The look of the tabs.
    public var stackedLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
    // These have no meaning, since a title is never beside its icon.
    public var inlineLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
    public var compactInlineLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()

    override func apply(to bar: inout ControlAppearance.Bar) {
        super.apply(to: &bar)
        bar.unselectedItem = stackedLayoutAppearance.normal.ink ?? bar.unselectedItem
        bar.tint = stackedLayoutAppearance.selected.ink ?? bar.tint
    }
}

/// The look of toolbars.
public final class UIToolbarAppearance: UIBarAppearance {}

/// The look of a bar's items in each state.
@MainActor @preconcurrency
public final class UIBarButtonItemAppearance: NSObject {
    /// The look in one state.
    public final class State: NSObject {
        /// Only the colour counts.
        public var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
        /// The colour of a tab's icon, and so of its title.
        public var iconColor: UIColor?

        fileprivate var ink: Color? { iconColor.color ?? titleTextAttributes.lettering.color }
    }

    public let normal: State = State()
    public let selected: State = State()

    public override init() {}

    /// All styles start alike.
    public init(style: UIBarButtonItem.Style) {}
}

/// The look of tabs in each state.
public typealias UITabBarItemAppearance = UIBarButtonItemAppearance

extension UIColor? {
    var color: Color? { map { Color(uiColor: $0) } }
}
