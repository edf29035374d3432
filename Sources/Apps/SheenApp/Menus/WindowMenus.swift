import SheenControls
import SheenViews

/// Puts a scene's commands in a bar over a wide window. A narrow one, a device and a kiosk get only their shortcuts.
struct WindowMenus: ViewModifier {
    @Environment(\.commands) private var commands: SceneCommands
    @Environment(\.hidesMenuBar) private var isHidden: Bool
    @Environment(\.isNarrow) private var isNarrow: Bool
    @Environment(\.windowShape) private var shape: WindowShape?

    private var hasBar: Bool { !isHidden && !isNarrow && shape?.device.value == nil }

    func body(content: Content) -> some View {
        if commands.markers.isEmpty, !(commands.hasDocuments && commands.hasStandardItems) {
            content
        } else {
            let limit: CGFloat? = hasBar ? .infinity : nil
            VStack(spacing: 0) {
                SubviewReader(ForEach(commands.markers.indices, id: \.self) { commands.markers[$0] }) { markers in
                    bar(of: menus(from: markers.compactMap { $0.box[trait: CommandEntry.self] }))
                }
                .zIndex(1)
                content.frame(maxWidth: limit, maxHeight: limit)
            }
        }
    }

    private func bar(of menus: [MenuBar.Entry]) -> some View {
        VStack { if hasBar { MenuBar(menus) } }
            .menuShortcuts(isGlobal: true) { ForEach(menus.indices, id: \.self) { menus[$0].items } }
    }

    private func menus(from entries: [CommandEntry]) -> [MenuBar.Entry] {
        let own: [MenuBar.Entry] = entries.compactMap {
            if case .menu(let title) = $0.place { MenuBar.Entry(title: title, items: $0.items) } else { nil }
        }
        return StandardGroup.Menu.allCases.flatMap { menu -> [MenuBar.Entry] in
            let groups: [AnyView] = StandardGroup.allCases.filter { $0.menu == menu }.flatMap {
                parts(of: $0, among: entries)
            }
            let items = ForEach(groups.indices, id: \.self) {
                groups[$0]
                Divider()
            }
            let standard = MenuBar.Entry(
                title: Text(LocalizedStringKey(menu.rawValue.capitalized)), items: AnyView(items))
            return (menu == .window ? own : []) + (groups.isEmpty ? [] : [standard])
        }
    }

    private func parts(of group: StandardGroup, among entries: [CommandEntry]) -> [AnyView] {
        func items(at place: CommandEntry.Place) -> [AnyView] { entries.filter { $0.place == place }.map(\.items) }
        var middle: [AnyView] = items(at: .replacing(group))
        if middle.isEmpty, commands.hasStandardItems, StandardItems.exist(in: group, hasBar: hasBar) {
            middle = [AnyView(StandardItems(group: group))]
        }
        return items(at: .before(group)) + middle + items(at: .after(group))
    }
}
