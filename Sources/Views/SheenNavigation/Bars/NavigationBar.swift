/// The bar at the top of a screen. It always takes its full height, and collapses only to the eye, so that scrolling
/// never changes the layout.
struct NavigationBar: View {
    static let rowHeight: CGFloat = 44
    static let largeTitleHeight: CGFloat = 52
    static let drawerHeight: CGFloat = 48

    @Environment(\.self) private var environment: EnvironmentValues
    let screen: StackScreen
    let scroll: ScreenScroll

    var body: some View {
        var chrome: Chrome = screen.chrome.value
        chrome.top = chrome.top.inheriting(look)
        if chrome.hidesTitle { chrome.title = nil }
        return bar(of: chrome, owner: screen.barOwner)
    }

    private var look: ControlAppearance.Bar { ControlAppearance.current.value.navigationBar }

    @ViewBuilder private func bar(of chrome: Chrome, owner: StackScreen) -> some View {
        let hasLead: Bool = owner.previous != nil || owner.navigator?.column?.hasSidebarToggle == true
        let hasItems: Bool = [ToolbarSlot.leading, .center, .trailing].contains { !chrome.items(in: $0).isEmpty }
        let rowSearch: SearchParts? = chrome.search?.prefersRow == true && hasRoomForSearch ? chrome.search : nil
        let drawer: SearchParts? = rowSearch == nil ? chrome.search : nil
        let hasRow: Bool = hasLead || hasItems || chrome.title != nil || rowSearch != nil
        if chrome.top.visibility != .hidden, !chrome.lendsBar, hasRow || drawer != nil {
            let isLarge: Bool = screen.showsLargeTitle(in: environment)
            // The search field closes first, and then the title goes.
            let closing: CGFloat =
                drawer?.scrollsAway == true ? scroll.offset.value.clamped(to: 0...Self.drawerHeight) : 0
            let (offset, travel) = (scroll.offset.value - closing, isLarge ? Self.largeTitleHeight : 0)
            let rise = isLarge ? min(offset, travel) : 0
            VStack(spacing: 0) {
                Container(BarRow()) {
                    HStack(spacing: 16) {
                        BarLead(screen: owner, chrome: chrome)
                        ForEach(chrome.items(in: .leading)) { $0 }
                    }
                    center(of: chrome, showsTitle: !isLarge || offset > travel - 10, isLarge: isLarge)
                    HStack(spacing: 20) {
                        ForEach(chrome.items(in: .trailing)) { $0 }
                        rowSearch?.field.frame(maxWidth: 280)
                    }
                }
                .frame(height: hasRow ? Self.rowHeight + (environment.isElevated ? 12 : 0) : 10)
                .modifier(StandingRow(stage: screen.navigator?.stage, number: screen.id))
                if isLarge { largeTitle(of: chrome, rise: rise) }
                drawer.map { field(of: $0, closedBy: closing).offset(y: -rise) }
            }
            .fixedSize(horizontal: false, vertical: true)
            .background {
                BarBackground(style: chrome.top, facing: .bottom, coversContent: offset > travel + 0.5)
                    .padding(.bottom, rise + closing)
            }
            .modifyingEnvironment { [tint = look.tint] in $0.tint = $0.tint ?? tint.map(AnyShapeStyle.init) }
            .detachedFromAnchorStyling()
            .colorScheme(preferring: chrome.top.colorScheme)
            .transformPreference(SystemBarWishes.self) { [scheme = chrome.top.colorScheme] in $0.colorScheme = scheme }
        }
    }

    private var hasRoomForSearch: Bool {
        let column = screen.navigator?.column
        return environment.isWideDevice && (column == nil || column?.isSidebar == false)
    }

    private func field(of search: SearchParts, closedBy distance: CGFloat) -> some View {
        let share: CGFloat = max(0, 1 - distance / 36)
        return search.field.scaleEffect(y: max(share, 0.01), anchor: .top).opacity(share * share)
            .allowsHitTesting(distance == 0)
            .padding(.horizontal, 16)
            .padding(.bottom, 12)
    }

    private func center(of chrome: Chrome, showsTitle: Bool, isLarge: Bool) -> some View {
        let principal = chrome.items(in: .center)
        return HStack {
            ForEach(principal) { $0 }
            if principal.isEmpty, let title = chrome.title {
                VStack(spacing: 0) {
                    let heading = title.lettered(look.title).font(.headline).semantics(Semantics(role: .heading))
                    if let menu = chrome.menuOfTitle {
                        Menu(content: { menu }, label: { heading }).menuIndicator(.visible).buttonStyle(.plain)
                    } else {
                        heading
                    }
                    chrome.subtitle?.font(.caption).foregroundStyle(Color.secondary)
                }
                .lineLimit(1)
                .opacity(showsTitle ? 1 : 0)
                .animation(.easeOut(duration: 0.18), value: showsTitle)
                .modifier(Presence(isOnScreen: true, takesInput: !isLarge))
            }
        }
    }

    private func largeTitle(of chrome: Chrome, rise: CGFloat) -> some View {
        HStack(alignment: .firstTextBaseline, spacing: 10) {
            chrome.title?.lettered(look.largeTitle).font(.largeTitle.bold()).semantics(Semantics(role: .heading))
                .layoutPriority(1)
            chrome.subtitle?.font(.subheadline).foregroundStyle(Color.secondary)
        }
        .lineLimit(1)
        .padding(.horizontal, 16)
        .padding(.bottom, 4)
        .offset(y: -rise)
        // The clip hides a title that has gone up under the row, and lets one that is pulled down show.
        .frame(maxWidth: .infinity, alignment: .leading)
        .frame(height: Self.largeTitleHeight)
        .clipShape(Path(CGRect(x: 0, y: 0, width: 10_000, height: 1000)))
        .allowsHitTesting(false)
    }
}

extension EnvironmentValues {
    /// Whether this is an iPad, or a large iPhone on its side, and not a desktop.
    @MainActor var isWideDevice: Bool { windowShape?.device.value != nil && !isNarrow }
}

/// The back button, or the button that shows and hides a sidebar.
private struct BarLead: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let screen: StackScreen
    let chrome: Chrome

    var body: some View {
        if let previous = screen.previous {
            if !chrome.hidesBackButton {
                let title = previous.chrome.value.title?.string(in: environment) ?? ""
                Button(action: screen.dismiss) {
                    HStack(spacing: 3) {
                        Glyph(.chevronLeft, size: 20, lineWidth: 2.6)
                        if !chrome.hidesBackTitle, !ControlAppearance.current.value.navigationBar.hidesBackTitle {
                            (1...14).contains(title.count) ? Text(verbatim: title) : Text("Back")
                        }
                    }
                    .lettered(ControlAppearance.current.value.barButton)
                    .lineLimit(1)
                    .frame(height: NavigationBar.rowHeight)
                }
                .buttonStyle(.borderless)
                .accessibilityIdentifier("Back")
                .padding(.leading, -11)
            }
        } else if let column = screen.navigator?.column, column.hasSidebarToggle, !chrome.hidesSidebarToggle {
            Button("Toggle Sidebar", systemImage: "sidebar.left", action: column.toggleSidebar)
                .buttonStyle(.borderless)
                .labelStyle(.iconOnly)
                .imageScale(.large)
        }
    }
}

/// Lays out leading items, a title and trailing items. The title is in the middle for as long as it fits there.
package struct BarRow: Element {
    private static let margin: CGFloat = 16
    private static let gap: CGFloat = 8

    package var features: ElementFeatures { .mirrors }

    package func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    package func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        guard box.subviews.count == 3 else { return }
        func place(_ index: Int, within width: CGFloat, at left: (CGFloat) -> CGFloat) -> CGFloat {
            let room = ProposedViewSize(width: max(width, 0), height: size.height)
            let own = box.subviews[index].size(for: room)
            box.subviews[index].place(
                at: CGPoint(x: left(own.width), y: (size.height - own.height) / 2), proposal: room)
            return own.width
        }
        let inner = size.width - 2 * Self.margin
        let leading = place(0, within: inner / 2) { _ in Self.margin }
        let trailing = place(2, within: inner - leading - Self.gap) { size.width - Self.margin - $0 }
        let start = Self.margin + leading + Self.gap
        let end = size.width - Self.margin - trailing - Self.gap
        _ = place(1, within: end - start) { max(start, min((size.width - $0) / 2, end - $0)) }
    }
}
