/// Shows one of its children at a time. The others keep their state.
public struct TabView<SelectionValue: Hashable, Content: View>: View {
    @Retained({ _ in TabChoice() }) private var ownChoice: TabChoice
    @Environment(\.pageIndexMode) private var pageIndexMode: PageTabViewStyle.IndexDisplayMode?
    private let selection: Binding<SelectionValue>?
    package let content: Content

    /// Tabs whose tags are the values of `selection`.
    @_disfavoredOverload
    public init(selection: Binding<SelectionValue>?, @ViewBuilder content: () -> Content) {
        self.selection = selection
        self.content = content()
    }

    /// Tabs that keep their own selection.
    public init(@ViewBuilder content: () -> Content) where SelectionValue == Int {
        self.init(selection: nil, content: content)
    }

    /// Tabs whose values are those of `selection`.
    public init<Tabs: TabContent>(
        selection: Binding<SelectionValue>, @TabContentBuilder<SelectionValue> content: () -> Tabs
    ) where Content == AnyView, Tabs.TabValue == SelectionValue {
        self.selection = selection
        self.content = content()._views
    }

    /// Tabs that keep their own selection.
    public init<Tabs: TabContent>(@TabContentBuilder<Never> content: () -> Tabs)
    where SelectionValue == Never, Content == AnyView, Tabs.TabValue == Never {
        selection = nil
        self.content = content()._views
    }

    public var body: some View {
        SubviewReader(content.environment(\.pageIndexMode, nil)) { tabs in
            let current = index(among: tabs)
            let select: @MainActor (Int) -> Void = { choose($0, among: tabs) }
            if let pageIndexMode {
                Pager(pages: tabs, current: current, indexMode: pageIndexMode, select: select)
            } else {
                TabbedView(tabs: tabs, current: current, select: select)
            }
        }
        .onChange(of: selection?.wrappedValue) { ownChoice.id.value = nil }
    }

    /// A tab with no tag goes by its position.
    private func value(at index: Int, among tabs: [Subview]) -> SelectionValue? {
        tabs[index].box.tag(as: SelectionValue.self) ?? index as? SelectionValue
    }

    private func index(among tabs: [Subview]) -> Int {
        let bound = selection.flatMap { selection in
            let wanted = selection.wrappedValue
            return tabs.firstIndex { $0.box.tag(as: SelectionValue.self) == wanted }
                ?? tabs.indices.first { value(at: $0, among: tabs) == wanted }
        }
        return ownChoice.index(among: tabs) ?? bound ?? 0
    }

    private func choose(_ index: Int, among tabs: [Subview]) {
        guard tabs.indices.contains(index) else { return }
        guard let selection, let value = value(at: index, among: tabs) else {
            ownChoice.id.value = tabs[index].id
            return
        }
        ownChoice.id.value = nil
        selection.wrappedValue = value
    }
}

enum TabLabelKey: ViewTraitKey {
    static var defaultValue: AnyView? { nil }
}

extension View {
    /// Sets the image and the title of this view's tab.
    public func tabItem<Label: View>(@ViewBuilder _ label: () -> Label) -> some View {
        postponedUntilShown().trait(TabLabelKey.self, AnyView(label()))
    }
}
