/// A row of menus across the top of a window. F10 opens the first.
package struct MenuBar: View {
    package struct Entry {
        package let title: Text
        package let items: AnyView

        package init(title: Text, items: AnyView) {
            self.title = title
            self.items = items
        }
    }

    @Retained(BoxReference.init) private var titles: BoxReference
    @State private var isOpen: Bool = false
    @State private var current: Int = 0
    private let menus: [Entry]

    package init(_ menus: [Entry]) {
        self.menus = menus
    }

    package var body: some View {
        let corner: CGPoint = frames.dropFirst(current).first.map { CGPoint(x: $0.minX, y: $0.maxY) } ?? .zero
        HStack(spacing: 0) { ForEach(menus.indices, id: \.self, content: title) }
            .referenced(by: titles)
            .semantics(.structure(.menuBar))
            .onShortcut { open(0) }
            .keyboardShortcut(.f10, modifiers: [])
            .popup(isPresented: $isOpen, placement: .at(corner)) {
                OpenMenu(index: current, items: menus.dropFirst(current).first?.items, neighbours: neighbours)
            }
            .padding(.horizontal, 4)
            .frame(maxWidth: .infinity, alignment: .leading)
            .background(Color.system("secondarySystemBackground"))
            .overlay(alignment: .bottom) { VStack { Divider() } }
    }

    private var frames: [CGRect] { titles.box?.innermost.subviews.map { $0.frame(in: nil) } ?? [] }

    private var neighbours: Popup.Neighbours {
        Popup.Neighbours { step in
            open((current + step + menus.count) % menus.count)
        } hover: { point in
            if let index = frames.firstIndex(where: { $0.contains(point) }) { current = index }
        }
    }

    private func open(_ index: Int) {
        current = index
        isOpen = true
    }

    private func title(_ index: Int) -> some View {
        let isShown: Bool = isOpen && current == index
        return Pressable(behavior: .pointerOnly, action: { open(index) }) { state in
            menus[index].title.font(.subheadline).lineLimit(1)
                .padding(EdgeInsets(top: 4, leading: 10, bottom: 4, trailing: 10))
                .background(
                    isShown ? Color.primary.opacity(0.12) : state.highlight, in: RoundedRectangle(cornerRadius: 6)
                )
                .padding(.vertical, 2)
        }
        .control(.menu, form: .menuItem, states: [.hasPopup, isShown ? .expanded : .collapsed])
    }
}

private struct OpenMenu: View {
    @Environment(\.popup) private var popup: Popup?
    let index: Int
    let items: AnyView?
    let neighbours: Popup.Neighbours

    var body: some View {
        popup?.neighbours = neighbours
        return VStack { MenuPanel { items }.id(index) }.onChange(of: index) {
            guard let card = popup?.card.box, card.graph.focus.isKeyboardInUse else { return }
            card.graph.focus.focus(card.focusTarget, isVisible: true)
        }
    }
}
