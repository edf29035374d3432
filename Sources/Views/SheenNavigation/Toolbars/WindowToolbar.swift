/// Shows the toolbar items that no stack has taken across the top of a window or a sheet, as a desktop does. A device
/// shows none, and so neither does a narrow window.
package struct WindowToolbar: ViewModifier {
    @Retained({ _ in Gathered<Chrome>() }) private var chrome: Gathered<Chrome>

    @Environment(\.isNarrow) private var isNarrow: Bool
    @Environment(\.windowShape) private var shape: WindowShape?

    package init() {}

    package func body(content: Content) -> some View {
        let background: AnyView? = chrome.value.background
        let hasBar: Bool = chrome.value.wantsWindowBar && !isNarrow && shape?.device.value == nil
        let limit: CGFloat? =
            hasBar || background != nil || !chrome.value.items(in: .keyboard).isEmpty ? .infinity : nil
        VStack(spacing: 0) {
            if hasBar { bar.zIndex(1) }
            content.frame(maxWidth: limit, maxHeight: limit)
            KeyboardBar(chrome: chrome)
        }
        .background { background }
        .gathering(into: chrome)
    }

    private var bar: some View {
        HStack(spacing: 20) {
            items(in: .leading)
            chrome.value.title?.font(.headline).lineLimit(1)
            Spacer(minLength: 0)
            items(in: .center, .status)
            Spacer(minLength: 0)
            items(in: .bottom, .trailing)
        }
        .padding(.horizontal, 16)
        .frame(height: NavigationBar.rowHeight)
        .background { BarBackground(style: chrome.value.top, facing: .bottom, coversContent: true) }
    }

    private func items(in slots: ToolbarSlot...) -> some View { ForEach(slots.flatMap(chrome.value.items)) { $0 } }
}

extension Chrome {
    @MainActor fileprivate var wantsWindowBar: Bool {
        top.visibility != .hidden && items.count > items(in: .hidden).count + items(in: .keyboard).count
    }
}
