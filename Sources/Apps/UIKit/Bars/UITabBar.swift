import SheenControls

/// Shows the tabs of a tab controller.
open class UITabBar: _Bar<UITabBarAppearance> {
    /// The colour of the tabs that are not chosen.
    open var unselectedItemTintColor: UIColor? { didSet { lookDidChange() } }

    // The tabs, and the one that is chosen.
    open internal(set) var items: [UITabBarItem]? { didSet { if items != oldValue { faceDidChange() } } }
    open internal(set) var selectedItem: UITabBarItem? { didSet { if selectedItem !== oldValue { faceDidChange() } } }

    static let height: CGFloat = 49
    var onChoice: (Int) -> Void = { _ in }

    override var place: WritableKeyPath<ControlAppearance, ControlAppearance.Bar> { \.tabBar }

    override var base: ControlAppearance.Bar {
        var bar = ControlAppearance.Bar()
        bar.unselectedItem = unselectedItemTintColor.color
        return bar
    }

    override func makeFace() -> AnyView? {
        let tabs: [AnyView] = (items ?? []).enumerated().map { AnyView(tab($1, at: $0)) }
        let row = HStack(spacing: 0) { ForEach(tabs.indices, id: \.self) { tabs[$0] } }
        return AnyView(
            row.frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .top).background {
                background(isFilled: true, lineAt: .top)
            })
    }

    private func tab(_ item: UITabBarItem, at index: Int) -> some View {
        item.bar = self
        let isChosen: Bool = item === selectedItem
        let image: UIImage? = isChosen ? item.selectedImage ?? item.image : item.image
        let icon: AnyView? = (image?.renderingMode == .automatic ? image?.withRenderingMode(.alwaysTemplate) : image)?
            .view()
        let badge = item.badgeValue.map {
            Text(verbatim: $0).font(.system(size: 12)).foregroundStyle(.white).padding(.horizontal, 5)
                .frame(minWidth: 18, minHeight: 18).background(.red, in: Capsule()).fixedSize().offset(x: 14, y: -2)
        }
        let shared: ControlAppearance = ControlAppearance.current.untracked
        let lettering =
            item.lettering(for: isChosen ? .selected : .normal) ?? (isChosen ? shared.selectedTab : shared.tab)
        let content = VStack(spacing: 2) {
            icon.font(.system(size: 21)).frame(height: 27).overlay(alignment: .top) { badge }
            item.title.map {
                Text(verbatim: $0).lettered(lettering).font(.system(size: 10, weight: .medium)).lineLimit(1)
            }
        }
        let ink: Color = isChosen ? look.tint ?? Color(tintColor) : look.unselectedItem ?? .gray
        var semantics = Semantics(role: .tab, label: item.title)
        semantics.isSelected = isChosen
        semantics.identifier = item.accessibilityIdentifier
        return Pressable(action: { [weak self] in self?.onChoice(index) }) {
            content.foregroundStyle(ink).focusRing($0.showsFocus).frame(maxWidth: .infinity).frame(height: Self.height)
        }
        .semantics(semantics).disabled(!item.isEnabled)
    }
}
