import SheenViews

/// The app's window. In an app that starts from a delegate, it shows its root controller.
open class UIWindow: UIView {
    private static let current: Cell<UIWindow> = Cell(UIWindow(frame: .zero))

    package static var key: UIWindow { current.value }

    /// What the window shows.
    open var rootViewController: UIViewController? { didSet { signal.send() } }
    /// The window's appearance, in place of the desktop's.
    open var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified { didSet { signal.send() } }
    /// The accent colour of the window's views.
    open var tintColor: UIColor? { didSet { signal.send() } }
    private let signal: Signal = Signal()

    /// A window for the app's scene.
    public convenience init(windowScene: UIWindowScene) { self.init(frame: .zero) }

    /// The scene that the window is in.
    open var windowScene: UIWindowScene? { .only }
    /// Whether this is the window that is shown.
    open var isKeyWindow: Bool { self === Self.key }
    /// The area that the window fills.
    open var screen: UIScreen { .main }
    open override var bounds: CGRect { screen.bounds }

    open override var frame: CGRect {
        get { bounds }
        set {}
    }

    /// Makes this the window that is shown.
    open func makeKeyAndVisible() { Self.current.value = self }

    /// The views of the root controller. A body that reads this runs again when they change.
    package var rootContent: AnyView? {
        signal.read()
        return rootViewController?.content
    }

    /// Gives the app's views what has been set on the window.
    package func dress(_ content: some View) -> some View {
        signal.read()
        return content.modifyingEnvironment { [tintColor] in if let tintColor { $0.accentColor = Color(tintColor) } }
            .overriding(overrideUserInterfaceStyle)
    }
}

/// The base of ``UIHostingController``, which is the only kind that can be shown.
open class UIViewController: UIResponder {
    /// The controller's appearance, in place of the desktop's.
    open var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified

    /// `nil` unless the controller holds SwiftUI's views.
    var content: AnyView? { nil }
}

/// Holds SwiftUI's views, as the root of a window.
open class UIHostingController<Content: View>: UIViewController {
    private let root: Cell<Content>

    public init(rootView: Content) {
        root = Cell(rootView)
    }

    /// The view that is shown.
    public var rootView: Content {
        get { root.value }
        set { root.value = newValue }
    }

    override var content: AnyView? { AnyView(rootView.overriding(overrideUserInterfaceStyle)) }
}

extension View {
    fileprivate func overriding(_ style: UIUserInterfaceStyle) -> some View {
        transformPreference(PreferredColorSchemeKey.self) { $0 = ColorScheme(style) ?? $0 }
    }
}
