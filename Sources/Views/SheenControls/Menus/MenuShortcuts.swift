/// Makes the shortcuts of a menu's items work while it is closed. The items are built only when a key comes.
private final class MenuShortcuts<Items: View>: Responder {
    let hasGlobalShortcuts: Bool
    private let items: () -> Items

    init(isGlobal: Bool, items: @escaping () -> Items) {
        hasGlobalShortcuts = isGlobal
        self.items = items
    }

    func handleShortcut(_ event: KeyEvent, in box: Box) -> Bool {
        guard var environment = box.node?.environment, environment.isEnabled else { return false }
        environment.dropAnchorStyling()
        environment.controlContext = .menu
        let portal = Portal(VStack(content: items).environment(\.self, environment), in: box.graph)
        func offer(to box: Box) -> Bool {
            box.responder?.handleShortcut(event, in: box) == true || box.children.contains(where: offer)
        }
        return withExtendedLifetime(portal) { portal?.box.map(offer) ?? false }
    }
}

extension View {
    /// With `isGlobal`, the shortcuts also work behind a sheet.
    package func menuShortcuts(isGlobal: Bool = false, @ViewBuilder of items: @escaping () -> some View) -> some View {
        responding(with: MenuShortcuts(isGlobal: isGlobal, items: items))
    }
}
