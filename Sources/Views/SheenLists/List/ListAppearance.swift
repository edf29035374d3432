import SheenControls

/// The measures of a list, which its style and modifiers set.
package struct ListAppearance: Equatable {
    package static let cornerRadius: CGFloat = 10
    /// What a group keeps clear above it if it has no header, and below it if it has no footer.
    private static let groupGap: CGFloat = 17.67

    package var kind: _ListKind = .insetGrouped
    package var rowSpacing: CGFloat = 0
    var sectionSpacing: CGFloat?
    /// From a card to the list's edge.
    var cardMargin: CGFloat = 20
    /// From a row's content to its edge.
    package internal(set) var margin: CGFloat = 20
    /// Whether a large title stands over the list, and takes the place of the gap before its first card.
    package var followsLargeTitle: Bool = false
    package var leastRowHeight: CGFloat = 44
    var leastHeaderHeight: CGFloat?
    /// What appearance proxies have set.
    var customBackground: Color?
    var customRowBackground: Color?
    var customSeparator: Color?

    package var background: Color {
        if let customBackground { return customBackground }
        let plain = kind == .sidebar ? "secondarySystemBackground" : "systemBackground"
        return .system(kind.isGrouped ? "systemGroupedBackground" : plain)
    }

    package var rowBackground: Color? {
        guard kind != .sidebar else { return nil }
        return customRowBackground ?? .system(kind.isGrouped ? "secondarySystemGroupedBackground" : "systemBackground")
    }

    func inheriting(_ look: ControlAppearance) -> ListAppearance {
        var result = self
        (result.customBackground, result.customRowBackground) = (look.listBackground, look.rowBackground)
        result.customSeparator = look.rowSeparator
        return result
    }

    package func margins(startingWithHeader hasHeader: Bool) -> EdgeInsets {
        let top: CGFloat = hasHeader || followsLargeTitle ? 0 : 35
        return switch kind {
        case .plain, .inset: EdgeInsets()
        case .grouped: EdgeInsets(top: top, leading: 0, bottom: 20, trailing: 0)
        case .insetGrouped: EdgeInsets(top: top, leading: cardMargin, bottom: 20, trailing: cardMargin)
        case .sidebar: EdgeInsets(top: 8, leading: 12, bottom: 12, trailing: 12)
        }
    }

    package func insets(for role: SectionPart.Role) -> EdgeInsets {
        let side: CGFloat = kind == .sidebar ? 10 : kind == .inset ? 20 : margin
        let (top, bottom): (CGFloat, CGFloat) =
            switch role {
            case .row: (11, 11)
            case .header: kind.isGrouped ? (17, 6) : (6, 7)
            case .footer: kind.isGrouped ? (8, 6) : (7, 4)
            }
        return EdgeInsets(top: top, leading: side, bottom: bottom, trailing: side)
    }

    @MainActor func spacing(after previous: Box, before next: Box) -> CGFloat {
        let (first, second) = (previous.rowModel?.part, next.rowModel?.part)
        guard first?.section != second?.section else {
            return (first?.role ?? .row) == .row && (second?.role ?? .row) == .row ? rowSpacing : 0
        }
        let hasCaption = first?.role == .footer || second?.role == .header
        let own: CGFloat? = [previous, next].compactMap { $0[trait: SectionSpacingKey.self] }.min()
        if let spacing = own ?? sectionSpacing { return spacing }
        guard kind.isGrouped else { return hasCaption || kind == .sidebar ? 16 : rowSpacing }
        return (first?.role == .footer ? 0 : Self.groupGap) + (second?.role == .header ? 0 : Self.groupGap)
    }
}

/// The gap between a list's sections.
public struct ListSectionSpacing: Sendable {
    fileprivate let length: CGFloat?

    public static let `default`: ListSectionSpacing = ListSectionSpacing(length: nil)
    public static let compact: ListSectionSpacing = custom(12)

    /// A gap of a given length.
    public static func custom(_ spacing: CGFloat) -> ListSectionSpacing {
        ListSectionSpacing(length: spacing.finiteOrZero)
    }
}

private enum SectionSpacingKey: ViewTraitKey {
    static var defaultValue: CGFloat? { nil }
}

extension EnvironmentValues {
    private enum ListAppearanceKey: EnvironmentKey {
        static var defaultValue: ListAppearance { ListAppearance() }
    }

    package var listAppearance: ListAppearance {
        get { self[ListAppearanceKey.self] }
        set { self[ListAppearanceKey.self] = newValue }
    }

    /// The least height of a list's rows.
    public var defaultMinListRowHeight: CGFloat {
        get { listAppearance.leastRowHeight }
        set { listAppearance.leastRowHeight = newValue.finiteOrZero }
    }

    /// The least height of a list's headers.
    public var defaultMinListHeaderHeight: CGFloat? {
        get { listAppearance.leastHeaderHeight }
        set { listAppearance.leastHeaderHeight = newValue?.finiteOrZero }
    }
}

extension View {
    /// Sets the look of lists.
    public func listStyle(_ style: some ListStyle) -> some View { environment(\.listAppearance.kind, style._kind) }

    /// Sets the gap between a list's rows.
    public func listRowSpacing(_ spacing: CGFloat?) -> some View {
        environment(\.listAppearance.rowSpacing, spacing?.finiteOrZero ?? 0)
    }

    /// Sets the gap between a list's sections, or around one section. Of two that meet, the smaller counts.
    public func listSectionSpacing(_ spacing: ListSectionSpacing) -> some View {
        environment(\.listAppearance.sectionSpacing, spacing.length).trait(SectionSpacingKey.self, spacing.length)
    }

    /// Sets the gap between a list's sections.
    public func listSectionSpacing(_ spacing: CGFloat) -> some View { listSectionSpacing(.custom(spacing)) }
}
