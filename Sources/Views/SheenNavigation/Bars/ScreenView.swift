/// A screen's content between its bars.
struct ScreenView<Content: View>: View {
    @Retained({ _ in ScreenScroll() }) private var scroll: ScreenScroll
    let screen: StackScreen
    let content: Content

    private var isSidebar: Bool { screen.navigator?.column?.isSidebar == true }

    var body: some View {
        Container(CenteringElement()) {
            Container(CenteringElement()) {
                VStack { content }
                    .asLayoutContainer()
                    .modifyingEnvironment {
                        $0.stackScreen = screen
                        $0.outerSearch = nil
                        $0.rowPusher = .stack
                        $0.listAppearance.followsLargeTitle = screen.showsLargeTitle(in: $0)
                    }
            }
            .modifier(ScrollWatcher(scroll: scroll))
            .overlay { SearchSuggestionList(screen: screen) }
            .safeAreaInset(edge: .bottom, spacing: 0) { BottomBar(screen: screen, scroll: scroll) }
            .safeAreaInset(edge: .bottom, spacing: 0) { KeyboardBar(chrome: screen.chrome) }
            .safeAreaInset(edge: .top, spacing: 0) { NavigationBar(screen: screen, scroll: scroll) }
        }
        .modifier(SafeMargins())
        .background { ScreenBackground(screen: screen) }
        .background { Color.system(isSidebar ? "secondarySystemBackground" : "systemBackground") }
        .confined()
        .modifier(EditModeScope())
        .modifier(OuterSearch(isWanted: screen.id == 0))
        .gathering(into: screen.chrome)
    }
}

private struct ScreenBackground: View {
    let screen: StackScreen

    var body: some View { screen.chrome.value.background }
}

/// How a screen's scroll view lies under its bars.
@MainActor
final class ScreenScroll {
    /// It stops changing once the large title is gone, so that further scrolling runs no body.
    let offset: Cell<CGFloat> = Cell(0)
    let reachesBottomBar: Cell<Bool> = Cell(false)
}

private struct ScrollWatcher: ElementModifier, Element {
    static var impact: Impact { .none }

    let scroll: ScreenScroll

    var features: ElementFeatures { .observesLayout }

    func didLayout(_ box: ElementBox<Self>) {
        let state = box.childrenPreference(ScrollEdgeKey.self) ?? nil
        let offset = state.flatMap { $0.barInsets.top > 0 ? $0.offset : nil } ?? 0
        scroll.offset.set(min(offset, 2 * NavigationBar.largeTitleHeight + NavigationBar.drawerHeight), in: box.graph)
        scroll.reachesBottomBar.set(state?.reachesBottomBar == true, in: box.graph)
    }

    /// The bar at the top is this screen's alone, but a tab bar further out also follows the scroll view.
    func preference<Key: PreferenceKey>(_ key: Key.Type, _ box: ElementBox<Self>) -> Key.Value? {
        guard key == ScrollEdgeKey.self else { return box.childrenPreference(key) }
        guard var state = box.childrenPreference(ScrollEdgeKey.self) ?? nil else { return nil }
        state.barInsets.top = 0
        return state as? Key.Value
    }
}

private struct BottomBar: View {
    let screen: StackScreen
    let scroll: ScreenScroll

    var body: some View {
        let chrome = screen.chrome.value
        let (items, status) = (chrome.items(in: .bottom), chrome.items(in: .status))
        if chrome.bottom.visibility != .hidden, !items.isEmpty || !status.isEmpty {
            HStack(spacing: 20) { ForEach(items) { $0 } }
                .frame(maxWidth: .infinity, minHeight: 49, alignment: status.isEmpty ? .center : .trailing)
                .overlay { HStack { ForEach(status) { $0 } } }
                .padding(.horizontal, 16)
                .fixedSize(horizontal: false, vertical: true)
                .background {
                    BarBackground(
                        style: chrome.bottom.inheriting(ControlAppearance.current.value.toolbar), facing: .top,
                        coversContent: scroll.reachesBottomBar.value)
                }
                .colorScheme(preferring: chrome.bottom.colorScheme)
        }
    }
}
