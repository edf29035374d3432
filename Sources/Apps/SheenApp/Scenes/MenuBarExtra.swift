import SheenControls
import SheenSupport

/// An item of macOS's menu bar. There is none, so its content is the window of an app that has no other.
public struct MenuBarExtra<Label: View, Content: View>: Scene {
    private let title: Text?
    private let content: Content

    /// An item with any label.
    public init(isInserted: Binding<Bool>? = nil, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label)
    {
        if isInserted != nil { Log.warnOnce("MenuBarExtra does not follow isInserted, since there is no menu bar") }
        (title, self.content) = (label() as? Text, content())
    }

    /// An item with a translated title.
    public init(
        _ titleKey: LocalizedStringKey, systemImage: String? = nil, image: String? = nil,
        isInserted: Binding<Bool>? = nil,
        @ViewBuilder content: () -> Content
    ) where Label == Text {
        self.init(isInserted: isInserted, content: content) { Text(titleKey) }
    }

    /// An item with a title.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, systemImage: String? = nil, image: String? = nil,
        isInserted: Binding<Bool>? = nil,
        @ViewBuilder content: () -> Content
    ) where Label == Text {
        self.init(isInserted: isInserted, content: content) { Text(title) }
    }

    public var body: Never { neverBody("MenuBarExtra") }

    public var _graphView: AnyView {
        let window = WindowContent(title: title, accepts: { $0 == .first }) { _ in VStack { content }.padding() }
        return _SceneList(window.trait(IsLastResortKey.self, true)).windowResizability(.contentSize)._graphView
    }
}

/// Marks a scene that is shown only when no other is.
enum IsLastResortKey: ViewTraitKey {
    static var defaultValue: Bool { false }
}

/// Whether an item of the menu bar opens a menu or a window.
public protocol MenuBarExtraStyle {}

/// Whichever macOS prefers.
public struct AutomaticMenuBarExtraStyle: MenuBarExtraStyle {
    /// The same as `.automatic`.
    public init() {}
}

extension MenuBarExtraStyle where Self == AutomaticMenuBarExtraStyle {
    /// Whichever macOS prefers.
    public static var automatic: Self { Self() }
}

/// On macOS, a menu.
public struct PullDownMenuBarExtraStyle: MenuBarExtraStyle {
    /// The same as `.menu`.
    public init() {}
}

extension MenuBarExtraStyle where Self == PullDownMenuBarExtraStyle {
    /// On macOS, a menu.
    public static var menu: Self { Self() }
}

/// On macOS, a panel.
public struct WindowMenuBarExtraStyle: MenuBarExtraStyle {
    /// The same as `.window`.
    public init() {}
}

extension MenuBarExtraStyle where Self == WindowMenuBarExtraStyle {
    /// On macOS, a panel.
    public static var window: Self { Self() }
}

extension Scene {
    /// Has no meaning on Linux, where the item's content is always a window.
    public func menuBarExtraStyle(_ style: some MenuBarExtraStyle) -> some Scene { self }
}
