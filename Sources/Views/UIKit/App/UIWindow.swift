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
