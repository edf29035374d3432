/// The items that lie over the keys while text is edited. With a real keyboard they lie at the foot, as on iOS.
struct KeyboardBar: View {
    @Retained(BoxReference.init) private var bar: BoxReference
    let chrome: Gathered<Chrome>

    var body: some View {
        let items: [Subview] = chrome.value.items(in: .keyboard)
        if !items.isEmpty, bar.graph.focus.commandTarget?.responder?.caretRect != nil {
            HStack(spacing: 20) { ForEach(items) { $0 } }
                .frame(maxWidth: .infinity, minHeight: NavigationBar.rowHeight)
                .padding(.horizontal, 16)
                .fixedSize(horizontal: false, vertical: true)
                .background { BarBackground(style: BarStyle(), facing: .top, coversContent: true) }
        }
    }
}
