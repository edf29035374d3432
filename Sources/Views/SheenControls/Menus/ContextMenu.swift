/// The items of a context menu, in the older spelling.
public struct ContextMenu<MenuItems: View> {
    fileprivate let items: MenuItems

    /// Takes buttons, toggles, pickers and menus as items, and other views as captions.
    public init(@ViewBuilder menuItems: () -> MenuItems) {
        items = menuItems()
    }
}

private struct ContextMenuModifier<Items: View, Preview: View>: ViewModifier {
    @State private var isOpen: Bool = false
    @State private var placement: Popup.Placement = .below
    let items: Items?
    let preview: Preview

    func body(content: Content) -> some View {
        let trigger = MenuTrigger(isForButton: false, isActive: items != nil) { point in
            (isOpen, placement) = (true, point.map(Popup.Placement.at) ?? .below)
        }
        content.modifier(trigger).popup(isPresented: $isOpen, placement: placement) {
            preview.frame(maxWidth: 250, maxHeight: 250).clipped()
            MenuPanel { items }
        }
    }
}

extension View {
    /// Shows a menu on a secondary click, or on a long press of a finger.
    public func contextMenu<MenuItems: View>(@ViewBuilder menuItems: () -> MenuItems) -> some View {
        contextMenu(menuItems: menuItems) { EmptyView() }
    }

    /// Shows a menu with a preview above its items.
    public func contextMenu<MenuItems: View, Preview: View>(
        @ViewBuilder menuItems: () -> MenuItems, @ViewBuilder preview: () -> Preview
    ) -> some View {
        modifier(ContextMenuModifier(items: menuItems(), preview: preview()))
    }

    /// Shows a menu, unless it is `nil`.
    public func contextMenu<MenuItems: View>(_ contextMenu: ContextMenu<MenuItems>?) -> some View {
        modifier(ContextMenuModifier(items: contextMenu?.items, preview: EmptyView()))
    }
}
