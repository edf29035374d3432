/// The selected tab over a bar of them all.
package struct TabbedView: View {
    @Retained({ _ in Gathered<TabBarSettings>() }) private var settings: Gathered<TabBarSettings>
    @Retained({ _ in Cell(false) }) private var isCovering: Cell<Bool>
    @Environment(\.tabAccessory) private var accessory: AnyView?
    @Environment(\.isNarrow) private var isNarrow: Bool
    /// Whether the list of further tabs is shown, in place of the selected one.
    @State private var listsMore: Bool = false
    package let tabs: [Subview]
    package let current: Int
    let select: @MainActor (Int) -> Void

    /// What the bar shows for a tab.
    package func item(for tab: Subview) -> some View {
        TabItem(label: tab.box[trait: TabLabelKey.self], badge: tab.box[trait: BadgeKey.self])
    }

    package var body: some View {
        let style = settings.value.style.inheriting(ControlAppearance.current.value.tabBar)
        Container(CenteringElement()) {
            Container(CenteringElement()) { shownTab }
                .asLayoutContainer()
                .modifier(FootWatcher(isCovering: isCovering))
                .safeAreaInset(edge: .bottom, spacing: 0) {
                    VStack(spacing: 0) {
                        accessory?.frame(maxWidth: .infinity, minHeight: 48).background(.bar)
                            .overlay(alignment: .top) { Hairline() }.fixedSize(horizontal: false, vertical: true)
                        if style.visibility != .hidden { bar(style) }
                    }
                }
        }
        .modifier(SafeMargins())
        .spanningSafeArea()
        .gathering(into: settings)
        .onChange(of: current) { listsMore = false }
    }

    @ViewBuilder private var shownTab: some View {
        if showsMore {
            let path = Binding<[Int]>(get: { listsMore ? [] : [current] }) { path in
                listsMore = path.isEmpty
                if let index = path.last { select(index) }
            }
            MoreTab(tabs: overflow, path: path)
        } else {
            tabs.dropFirst(current).first
        }
    }

    private var overflow: [(offset: Int, element: Subview)] {
        isNarrow && tabs.count > MoreTab.barCapacity ? Array(barOrder.dropFirst(MoreTab.barCapacity - 1)) : []
    }

    private var showsMore: Bool { overflow.contains { listsMore || $0.offset == current } }

    /// A tab with the search role goes last.
    private var barOrder: [(offset: Int, element: Subview)] {
        let all: [(offset: Int, element: Subview)] = Array(tabs.enumerated())
        func searches(_ tab: Subview) -> Bool { tab.box[trait: TabRoleKey.self] == .search }
        return all.filter { !searches($0.element) } + all.filter { searches($0.element) }
    }

    private func bar(_ style: BarStyle) -> some View {
        HStack(spacing: 0) {
            ForEach(barOrder.dropLast(overflow.count), id: \.element.id) { index, tab in
                let button = TabButton(
                    label: tab.box[trait: TabLabelKey.self], badge: tab.box[trait: BadgeKey.self],
                    isSelected: index == current && !showsMore
                ) {
                    if index == current, !showsMore { tab.box.leadingStage?.goToRoot() }
                    listsMore = false
                    select(index)
                }
                tab.modifying(button: button)
            }
            if !overflow.isEmpty {
                TabButton(label: AnyView(Label("More", systemImage: "ellipsis")), badge: nil, isSelected: showsMore) {
                    listsMore = true
                }
            }
        }
        .semantics(.structure(.tabBar))
        .frame(maxWidth: .infinity)
        .background { BarBackground(style: style, facing: .top, coversContent: isCovering.value) }
        .detachedFromAnchorStyling()
        .colorScheme(preferring: style.colorScheme)
    }
}

/// Tells whether a scroll view has content under the tab bar, which is clear otherwise.
private struct FootWatcher: ElementModifier, Element {
    static var impact: Impact { .none }

    let isCovering: Cell<Bool>

    var features: ElementFeatures { .observesLayout }

    func didLayout(_ box: ElementBox<Self>) {
        let state: ScrollEdgeState? = box.childrenPreference(ScrollEdgeKey.self) ?? nil
        isCovering.set(state?.reachesBottomBar == true, in: box.graph)
    }
}

extension Box {
    /// The outermost stack on screen in this box.
    fileprivate var leadingStage: Stage? { descendants.lazy.compactMap { $0.responder as? Stage }.first }
}

private struct TabButton: View {
    @Environment(\.isNarrow) private var isNarrow: Bool

    let label: AnyView?
    let badge: Text?
    let isSelected: Bool
    let action: @MainActor () -> Void

    private var look: ControlAppearance { ControlAppearance.current.value }

    var body: some View {
        Pressable(action: action) { state in
            TabItem(label: label, badge: badge, lettering: isSelected ? look.selectedTab : look.tab)
                .foregroundStyle(ink)
                .opacity(state.isPressed ? 0.6 : state.isHovered && !isSelected ? 0.8 : 1)
                .padding(.horizontal, 6)
                .focusRing(state.showsFocus)
                .frame(maxWidth: isNarrow ? .infinity : 130)
                .frame(height: 49)
        }
        .described(by: label)
        .control(.tab, isSelected: isSelected)
    }

    private var ink: AnyShapeStyle {
        let bar: ControlAppearance.Bar = look.tabBar
        return isSelected
            ? bar.tint.map(AnyShapeStyle.init) ?? AnyShapeStyle(.tint) : AnyShapeStyle(bar.unselectedItem ?? .gray)
    }
}

/// A tab's icon over its title.
private struct TabItem: View {
    let label: AnyView?
    let badge: Text?
    var lettering: ControlAppearance.Lettering = ControlAppearance.Lettering()

    var body: some View {
        VStack(spacing: 2) {
            // A label's views keep the font that they were built with, so each sort is built for itself.
            part(images: true, font: .system(size: 21)).frame(height: 27)
                .overlay(alignment: .top) { badge.map(bubble) }
            part(images: false, font: lettering.font ?? .system(size: 10, weight: .medium))
                .foregroundColor(lettering.color)
        }
    }

    private func part(images: Bool, font: Font) -> some View {
        let bare = label.labelStyle(SeparatingLabelStyle()).symbolVariant(.fill).font(font).lineLimit(1)
        return SubviewReader(bare) { parts in
            HStack { parts.flatMap(\.leaves).first { ($0.box.innermost is ElementBox<TextElement>) != images } }
        }
    }

    private func bubble(_ text: Text) -> some View {
        text.font(.system(size: 12, weight: .medium)).foregroundStyle(.white)
            .padding(.horizontal, 5)
            .frame(minWidth: 18, minHeight: 18)
            .background(.red, in: Capsule())
            .fixedSize()
            .alignmentGuide(HorizontalAlignment.center) { _ in -6 }
            .offset(y: -2)
    }
}

private struct SeparatingLabelStyle: LabelStyle {
    func makeBody(configuration: Configuration) -> some View {
        configuration.icon
        configuration.title
    }
}
