/// A menu that opens from the screen's title.
public struct ToolbarTitleMenu<Content: View>: CustomizableToolbarContent {
    private let menu: AnyView?

    /// The system's own items, of which Linux has none.
    public init() where Content == EmptyView {
        menu = nil
    }

    /// A menu of buttons, toggles, pickers and other menus.
    public init(@ViewBuilder content: () -> Content) {
        menu = AnyView(content())
    }

    public var body: some ToolbarContent {
        ToolbarItem(placement: ToolbarItemPlacement(slot: .hidden)) { Spacer().trait(TitleMenuKey.self, menu) }
    }
}

enum TitleMenuKey: ViewTraitKey {
    static var defaultValue: AnyView? { nil }
}
