import SheenControls

/// Something that a bar shows.
@MainActor @preconcurrency
open class UIBarItem: NSObject {
    // What it shows, whether it can be chosen, and a number to tell it by.
    open var title: String? { didSet { bar?.faceDidChange() } }
    open var image: UIImage? { didSet { bar?.faceDidChange() } }
    open var isEnabled: Bool = true { didSet { bar?.faceDidChange() } }
    open var accessibilityIdentifier: String? { didSet { bar?.faceDidChange() } }
    open var tag: Int = 0

    /// What showed it last.
    weak var bar: UIView?

    private var titleAttributes: [UIControl.State: [NSAttributedString.Key: Any]] = [:]

    /// An item that shows nothing.
    public override init() {}

    /// The font and colour of the title in a state, or else the normal ones.
    open func titleTextAttributes(for state: UIControl.State) -> [NSAttributedString.Key: Any]? {
        titleAttributes.value(for: state)
    }

    /// Sets the font and colour of the title in a state.
    open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State) {
        titleAttributes[state] = attributes
        bar?.faceDidChange()
    }

    func lettering(for state: UIControl.State) -> ControlAppearance.Lettering? {
        titleTextAttributes(for: state)?.lettering
    }
}

/// A button of a navigation bar.
open class UIBarButtonItem: UIBarItem {
    /// Whether the title is bold.
    public enum Style: Int, Sendable {
        case plain
        case done = 2
    }

    /// The buttons that have a standard title or symbol.
    public enum SystemItem: Int, Sendable {
        case done, cancel, edit, save, add, flexibleSpace, fixedSpace, compose, reply, action, organize, bookmarks
        case search, refresh, stop, camera, trash, play, pause, rewind, fastForward, undo, redo
        case close = 24

        fileprivate var title: String? {
            [.done: "Done", .cancel: "Cancel", .edit: "Edit", .save: "Save", .undo: "Undo", .redo: "Redo"][self]
        }

        fileprivate var symbol: String? {
            let names: [Self: String] = [
                .add: "plus", .compose: "square.and.pencil", .reply: "arrowshape.turn.up.left",
                .action: "square.and.arrow.up",
                .organize: "folder", .bookmarks: "book", .search: "magnifyingglass", .refresh: "arrow.clockwise",
                .stop: "xmark",
                .camera: "camera", .trash: "trash", .play: "play.fill", .pause: "pause.fill", .rewind: "backward.fill",
                .fastForward: "forward.fill", .close: "xmark.circle.fill",
            ]
            return names[self]
        }
    }

    // What a tap does.
    open weak var target: AnyObject?
    open var action: Selector?
    open var primaryAction: UIAction?
    open var menu: UIMenu? { didSet { bar?.faceDidChange() } }

    // Its look.
    open var style: Style = .plain { didSet { bar?.faceDidChange() } }
    open var customView: UIView? { didSet { bar?.faceDidChange() } }
    open var tintColor: UIColor? {
        didSet {
            bar?.faceDidChange()
            if self === Self.proxy { UINavigationBar.appearance().tintColor = tintColor }
        }
    }

    /// The width of a fixed space.
    open var width: CGFloat = 0 { didSet { bar?.faceDidChange() } }

    private var systemItem: SystemItem?

    /// A space that takes the room that is left.
    public static func flexibleSpace() -> UIBarButtonItem { UIBarButtonItem(systemItem: .flexibleSpace) }

    private static let proxy: UIBarButtonItem = UIBarButtonItem()

    /// What stands for all the buttons of navigation bars.
    public static func appearance() -> UIBarButtonItem { proxy }

    open override func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State)
    {
        super.setTitleTextAttributes(attributes, for: state)
        if self === Self.proxy { ControlAppearance.change { $0.barButton = lettering(for: .normal) ?? .init() } }
    }

    /// A button with a title.
    public convenience init(title: String?, style: Style, target: Any?, action: Selector?) {
        self.init()
        self.title = title
        self.style = style
        self.target = target.map { $0 as AnyObject }
        self.action = action
    }

    /// A button with an image.
    public convenience init(image: UIImage?, style: Style, target: Any?, action: Selector?) {
        self.init(title: nil, style: style, target: target, action: action)
        self.image = image
    }

    /// A standard button.
    public convenience init(barButtonSystemItem item: SystemItem, target: Any?, action: Selector?) {
        self.init(
            title: item.title, style: item == .done || item == .save ? .done : .plain, target: target, action: action)
        image = item.symbol.flatMap { UIImage(systemName: $0) }
        systemItem = item
    }

    /// A standard button that performs an action, or opens a menu.
    public convenience init(systemItem: SystemItem, primaryAction: UIAction? = nil, menu: UIMenu? = nil) {
        self.init(barButtonSystemItem: systemItem, target: nil, action: nil)
        self.primaryAction = primaryAction
        self.menu = menu
    }

    /// A button that performs an action, or opens a menu.
    public convenience init(
        title: String? = nil, image: UIImage? = nil, primaryAction: UIAction? = nil, menu: UIMenu? = nil
    ) {
        self.init(title: title ?? primaryAction?.title, style: .plain, target: nil, action: nil)
        self.image = image ?? primaryAction?.image
        self.primaryAction = primaryAction
        self.menu = menu
    }

    /// An item that shows a view.
    public convenience init(customView: UIView) {
        self.init()
        self.customView = customView
    }

    func face(in bar: UIView) -> AnyView {
        self.bar = bar
        if systemItem == .flexibleSpace { return AnyView(Spacer(minLength: 0)) }
        if systemItem == .fixedSpace { return AnyView(Spacer().frame(width: width)) }
        if let customView { return AnyView(Lent(view: customView).fixedSize()) }
        let look = lettering(for: isEnabled ? .normal : .disabled) ?? ControlAppearance.current.untracked.barButton
        let text = Text(verbatim: title ?? "").fontWeight(style == .done ? .semibold : nil).lettered(look)
        let label: AnyView = image?.view() ?? AnyView(text)
        let button: AnyView =
            if let menu, action == nil, primaryAction == nil {
                AnyView(Menu(content: { menu.items }, label: { label }).menuIndicator(.hidden))
            } else {
                AnyView(Button(action: { [weak self] in self?.perform() }, label: { label }))
            }
        var semantics = Semantics(label: title)
        semantics.identifier = accessibilityIdentifier
        return AnyView(
            button.imageScale(.large).tint(Color(tintColor ?? bar.tintColor)).disabled(!isEnabled).semantics(semantics))
    }

    private func perform() {
        primaryAction?.perform(from: self)
        guard let action else { return }
        let receiver: AnyObject? =
            target
            ?? (bar?.nearestController as? UINavigationController)?.topViewController?.chain.first(
                where: action.isMethod)
        UIApplication.shared.sendAction(action, to: receiver, from: self, for: nil)
    }
}

/// What a tab bar shows for a controller.
open class UITabBarItem: UIBarItem {
    // The image while it is chosen, and the text of a badge.
    open var selectedImage: UIImage? { didSet { bar?.faceDidChange() } }
    open var badgeValue: String? { didSet { bar?.faceDidChange() } }

    private static let proxy: UITabBarItem = UITabBarItem()

    /// What stands for all the items of tab bars.
    public static func appearance() -> UITabBarItem { proxy }

    open override func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State)
    {
        super.setTitleTextAttributes(attributes, for: state)
        guard self === Self.proxy else { return }
        ControlAppearance.change {
            $0.tab = lettering(for: .normal) ?? .init()
            $0.selectedTab = lettering(for: .selected) ?? .init()
        }
    }

    /// An item with a number to tell it by.
    public convenience init(title: String?, image: UIImage?, tag: Int) {
        self.init(title: title, image: image, selectedImage: nil)
        self.tag = tag
    }

    /// An item with another image for while it is chosen.
    public convenience init(title: String?, image: UIImage?, selectedImage: UIImage?) {
        self.init()
        self.title = title
        self.image = image
        self.selectedImage = selectedImage
    }
}
