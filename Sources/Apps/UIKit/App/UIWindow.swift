import SheenViews

/// The top of a tree of views. The main one is the app's own window, and others lie over it.
open class UIWindow: UIView {
    /// Where a window lies among the others.
    public struct Level: RawRepresentable, Hashable, Comparable, Sendable {
        public let rawValue: CGFloat

        public init(rawValue: CGFloat) { self.rawValue = rawValue }

        /// A level on the scale where 0 is normal.
        public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

        public static let normal: Level = Level(0)
        public static let statusBar: Level = Level(1000)
        public static let alert: Level = Level(2000)

        public static func < (lhs: Level, rhs: Level) -> Bool { lhs.rawValue < rhs.rawValue }

        /// A level that is higher by some amount.
        public static func + (lhs: Level, rhs: CGFloat) -> Level { Level(lhs.rawValue + rhs) }

        /// A level that is lower by some amount.
        public static func - (lhs: Level, rhs: CGFloat) -> Level { Level(lhs.rawValue - rhs) }
    }

    public nonisolated static let didBecomeKeyNotification: Notification.Name = .init(
        "UIWindowDidBecomeKeyNotification")
    public nonisolated static let didResignKeyNotification: Notification.Name = .init(
        "UIWindowDidResignKeyNotification")

    /// What the window shows.
    open var rootViewController: UIViewController? { didSet { rootDidChange(from: oldValue) } }
    /// Where it lies among the others.
    open var windowLevel: Level = .normal { didSet { if overlay != nil { UIWindowScene.only.restack(from: self) } } }
    /// The scene that the window is in. Setting `nil` hides it.
    open weak var windowScene: UIWindowScene? = .only { didSet { if windowScene == nil { isHidden = true } } }

    /// What holds it while it is shown.
    var stage: WindowStage?
    var overlay: Overlay?
    let look: Signal = Signal()

    public override init(frame: CGRect) {
        super.init(frame: frame)
        backing.isHidden = true
    }

    /// A window as large as the screen.
    public init(windowScene: UIWindowScene) {
        super.init(frame: CGRect(origin: .zero, size: Screen.current.untracked.size))
        backing.isHidden = true
    }

    public required init?(coder: NSCoder) { nil }

    /// The area that the app fills.
    open var screen: UIScreen { .main }
    /// Whether it is the last that was made key, of those that are shown.
    open var isKeyWindow: Bool { self === UIWindowScene.only.keyWindow }
    /// Whether it may become the key window.
    open var canBecomeKey: Bool { true }

    /// Makes it the key window.
    open func makeKey() {
        guard canBecomeKey else { return }
        let former: UIWindow? = exchange(&UIWindowScene.only.chosenKey, with: self)
        guard former !== self else { return }
        former?.resignKey()
        becomeKey()
    }

    /// Called when it has become the key window.
    open func becomeKey() { NotificationCenter.default.post(name: Self.didBecomeKeyNotification, object: self) }

    /// Called when another has.
    open func resignKey() { NotificationCenter.default.post(name: Self.didResignKeyNotification, object: self) }

    /// Shows it, and makes it the key window.
    open func makeKeyAndVisible() {
        isHidden = false
        makeKey()
    }

    open override var isHidden: Bool {
        didSet { if isHidden != oldValue { UIWindowScene.only.setShown(!isHidden, self) } }
    }

    open override var overrideUserInterfaceStyle: UIUserInterfaceStyle { didSet { lookDidChange() } }
    open override var superview: UIView? { nil }
    open override var window: UIWindow? { self }
    open override var next: UIResponder? { windowScene }

    open override func tintColorDidChange() { if traits.tint != nil { lookDidChange() } }

    open override func layoutSubviews() {
        guard let root = rootViewController?.viewIfLoaded, root.tree.parent === self else { return }
        root.layoutFrame = bounds
    }

    func lookDidChange() { look.send() }

    func rootDidChange(from old: UIViewController?) {
        if old !== rootViewController, old?.viewIfLoaded?.tree.parent === self { old?.view.removeFromSuperview() }
        guard !isHidden, let root = rootViewController?.view, root.tree.parent !== self else { return }
        root.layoutFrame = bounds
        insertSubview(root, at: 0)
        lookDidChange()
    }
}
