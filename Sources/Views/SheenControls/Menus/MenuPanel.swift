import SheenScrolling

private enum IsMenuItemKey: ViewTraitKey {
    static var defaultValue: Bool { false }
}

/// Whether any item can be checked, so that all leave room for the mark.
private enum HasChecksKey: PreferenceKey, EnvironmentKey {
    static var defaultValue: Bool { false }

    static func reduce(value: inout Bool, nextValue: () -> Bool) {
        value = value || nextValue()
    }
}

extension EnvironmentValues {
    fileprivate var menuHasChecks: Bool {
        get { self[HasChecksKey.self] }
        set { self[HasChecksKey.self] = newValue }
    }
}

extension Subview {
    @MainActor var isDivider: Bool { box.innermost.anyElement is DividerElement }
}

/// The items of a menu, in groups that dividers part. Other views, such as text, become captions.
struct MenuPanel<Content: View>: View {
    @Environment(\.popup) private var popup: Popup?
    @Environment(\.menuOrder) private var order: MenuOrder
    @Environment(\.windowShape) private var shape: WindowShape?
    @State private var hasChecks: Bool = false
    @ViewBuilder let content: Content

    private var isReversed: Bool {
        guard let popup, popup.placement == .below, order != .fixed else { return false }
        let scrolls: Bool = popup.anchor.box?.enclosingScroller(along: .vertical) != nil
        return (order == .priority || (shape?.device.value != nil && !scrolls)) && popup.liesAbove.value
    }

    var body: some View {
        let items = content.font(.footnote).defaultForeground(Color.secondary)
            .modifyingEnvironment { [hasChecks] in ($0.controlContext, $0.menuHasChecks) = (.menu, hasChecks) }
        SubviewReader(items) { [isReversed] subviews in
            let groups = (isReversed ? subviews.reversed() : subviews).split(whereSeparator: \.isDivider)
            let groupStarts = Set(groups.compactMap { $0.first?.id })
            let rows = Array(groups.joined())
            VStack(spacing: 0) {
                ForEach(rows) { row in
                    if row.id != rows.first?.id { separator(startsGroup: groupStarts.contains(row.id)) }
                    if row.box[trait: IsMenuItemKey.self] { row } else { caption(row) }
                }
            }
            .onAppear { if rows.isEmpty { popup?.dismiss() } }
        }
        .frame(maxWidth: 250)
        .semantics(.structure(.menu))
        .onPreferenceChange(HasChecksKey.self) { hasChecks = $0 }
    }

    private func separator(startsGroup: Bool) -> some View {
        (startsGroup ? Color(light: .black.opacity(0.07), dark: .black.opacity(0.3)) : Palette.separator)
            .frame(height: startsGroup ? 8 : 0.5)
    }

    private func caption(_ row: Subview) -> some View {
        row.frame(maxWidth: .infinity, alignment: .leading)
            .padding(EdgeInsets(top: 9, leading: hasChecks ? 36 : 16, bottom: 9, trailing: 16))
    }
}

/// One line of a menu that can be chosen.
struct MenuItem<Label: View>: View {
    @Environment(\.popup) private var popup: Popup?
    @Environment(\.menuHasChecks) private var hasChecks: Bool
    @Environment(\.menuActionDismissBehavior) private var dismissal: MenuActionDismissBehavior
    @Environment(\.keyboardShortcut) private var shortcut: KeyboardShortcut?
    var role: ButtonRole?
    /// `nil` for an item that is never checked.
    var isChecked: Bool?
    /// For an item that opens a submenu, whether that is open.
    var isOpen: Bool?
    let action: @MainActor () -> Void
    @ViewBuilder let label: Label

    var body: some View {
        var behavior = InteractionBehavior { key in
            guard isOpen != nil, key.key == .rightArrow else { return false }
            action()
            return true
        }
        behavior.focusesOnHover = true
        behavior.isMenuItem = true
        return Pressable(behavior: behavior, action: choose) { state in
            let isLit = state.isPressed || state.isFocused || isOpen == true
            line.defaultForeground(!state.isEnabled ? Palette.faint : role == .destructive ? .red : .primary)
                .background(Color.primary.opacity(state.isPressed ? 0.14 : isLit ? 0.09 : 0))
        }
        .onShortcut(perform: choose)
        .preference(key: HasChecksKey.self, value: isChecked != nil)
        .trait(IsMenuItemKey.self, true)
    }

    private var line: some View {
        HStack(spacing: 8) {
            if hasChecks { Glyph(.check, size: 12).opacity(isChecked == true ? 1 : 0).padding(.trailing, 3) }
            MenuItemLabel(content: label).frame(maxWidth: .infinity, alignment: .leading)
            if shortcut != nil {
                SubviewReader(label) {
                    if $0.first?.box[trait: ShortcutCaption.IsShownKey.self] != true { ShortcutCaption() }
                }
            }
            if isOpen != nil { Glyph(.chevronRight, size: 12).opacity(0.6) }
        }
        .font(.body)
        .padding(EdgeInsets(top: 11, leading: hasChecks ? 13 : 16, bottom: 11, trailing: 16))
        .frame(minHeight: 44)
    }

    private func choose() {
        if isOpen == nil, dismissal != .disabled { popup?.dismissAll() }
        action()
    }
}

/// An image beside an item's texts is its icon, as if they made a `Label`.
private struct MenuItemLabel<Content: View>: View {
    let content: Content

    var body: some View {
        SubviewReader(content) { parts in
            if let icon = parts.first(where: \.isImage), !parts.allSatisfy(\.isImage) {
                Label {
                    TitleStack(skipsImages: true) { content }
                } icon: {
                    icon
                }
            } else {
                TitleStack { content }
            }
        }
    }
}

/// The keys of a menu item.
struct ShortcutCaption: View {
    /// Set by a label that shows them itself, so that its icon stays in line with the others.
    enum IsShownKey: ViewTraitKey {
        static var defaultValue: Bool { false }
    }

    @Environment(\.keyboardShortcut) private var shortcut: KeyboardShortcut?

    var body: some View {
        if let shortcut { Text(shortcut.title).font(.footnote).foregroundStyle(.secondary).accessibilitySilent() }
    }
}
