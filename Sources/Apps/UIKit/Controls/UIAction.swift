import SheenControls

/// An item of a menu.
@MainActor @preconcurrency
public class UIMenuElement: NSObject {
    /// How an item looks, and whether it can be chosen.
    public struct Attributes: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let disabled: Self = Self(rawValue: 1)
        public static let destructive: Self = Self(rawValue: 2)
        public static let hidden: Self = Self(rawValue: 4)
    }

    /// Whether an item has a tick.
    public enum State: Int, Sendable {
        case off, on
    }

    // What it shows.
    public var title: String
    public var image: UIImage?

    init(title: String, image: UIImage?) {
        self.title = title
        self.image = image
    }

    var item: AnyView { AnyView(EmptyView()) }

    var label: some View {
        Label {
            Text(verbatim: title)
        } icon: {
            image.map(Image.init(uiImage:))
        }
    }
}

/// An item that sends an action along the responder chain.
public class UICommand: UIMenuElement {
    // What it sends, and its look in a menu.
    public let action: Selector
    public var attributes: Attributes
    public var state: State

    /// A command that sends `action`.
    public init(
        title: String = "", image: UIImage? = nil, action: Selector, attributes: Attributes = [], state: State = .off
    ) {
        self.action = action
        self.attributes = attributes
        self.state = state
        super.init(title: title, image: image)
    }

    override var item: AnyView {
        UIAction(title: title, image: image, attributes: attributes, state: state) { _ in
            UIApplication.shared.sendAction(self.action, to: nil, from: self, for: nil)
        }.item
    }
}

/// Something to do, with a title and a picture.
public final class UIAction: UIMenuElement {
    /// Tells actions apart.
    public struct Identifier: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }

        /// An identifier of that name.
        public init(_ rawValue: String) { self.rawValue = rawValue }
    }

    // Its identity, its look in a menu, and what has set it off while its handler runs.
    public let identifier: Identifier
    public var attributes: Attributes
    public var state: State
    public private(set) var sender: Any?

    private let handler: (UIAction) -> Void

    /// An action that calls `handler`.
    public init(
        title: String = "", image: UIImage? = nil, identifier: Identifier? = nil, attributes: Attributes = [],
        state: State = .off, handler: @escaping (UIAction) -> Void
    ) {
        self.identifier = identifier ?? Identifier(UUID().uuidString)
        self.attributes = attributes
        self.state = state
        self.handler = handler
        super.init(title: title, image: image)
    }

    func perform(from sender: Any?) {
        self.sender = sender
        handler(self)
        self.sender = nil
    }

    override var item: AnyView {
        guard !attributes.contains(.hidden) else { return super.item }
        let choose: @MainActor () -> Void = { self.perform(from: nil) }
        let row: AnyView =
            state == .on
            ? AnyView(Toggle(isOn: Binding(get: { true }, set: { _ in choose() })) { label })
            : AnyView(Button(role: attributes.contains(.destructive) ? .destructive : nil, action: choose) { label })
        return AnyView(row.disabled(attributes.contains(.disabled)))
    }
}

/// Actions to choose from.
public final class UIMenu: UIMenuElement {
    /// How a menu shows inside another.
    public struct Options: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let displayInline: Self = Self(rawValue: 1)
    }

    // What it holds, and how it shows inside another.
    public let children: [UIMenuElement]
    public let options: Options

    /// A menu of actions and other menus.
    public init(title: String = "", image: UIImage? = nil, options: Options = [], children: [UIMenuElement] = []) {
        self.children = children
        self.options = options
        super.init(title: title, image: image)
    }

    var items: some View { ForEach(children.indices, id: \.self) { [children] in children[$0].item } }

    override var item: AnyView {
        guard options.contains(.displayInline) else { return AnyView(Menu(content: { items }, label: { label })) }
        return AnyView(
            Group {
                Divider()
                items
            })
    }
}
