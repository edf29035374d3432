import SheenControls

/// The looks that a list can have. Apps use a ``ListStyle``.
public enum _ListKind: Sendable {
    case plain, inset, grouped, insetGrouped, sidebar

    package var isGrouped: Bool { self == .grouped || self == .insetGrouped }
}

/// The look of lists.
public protocol ListStyle {
    /// Sheen's record of the style. Apps neither read nor implement it.
    var _kind: _ListKind { get }
}

/// The default style, which is inset and grouped.
public struct DefaultListStyle: ListStyle, Sendable {
    public let _kind: _ListKind = .insetGrouped

    /// The same as `.automatic`.
    public init() {}
}

extension ListStyle where Self == DefaultListStyle {
    /// The default style, which is inset and grouped.
    public static var automatic: DefaultListStyle { DefaultListStyle() }
}

/// Rows from edge to edge, under pinned headers.
public struct PlainListStyle: ListStyle, Sendable {
    public let _kind: _ListKind = .plain

    /// The same as `.plain`.
    public init() {}
}

extension ListStyle where Self == PlainListStyle {
    /// Rows from edge to edge, under pinned headers.
    public static var plain: PlainListStyle { PlainListStyle() }
}

/// Plain rows with wider margins.
public struct InsetListStyle: ListStyle, Sendable {
    public let _kind: _ListKind = .inset

    /// The same as `.inset`.
    public init() {}
}

extension ListStyle where Self == InsetListStyle {
    /// Plain rows with wider margins.
    public static var inset: InsetListStyle { InsetListStyle() }
}

/// Sections from edge to edge, on a grey background.
public struct GroupedListStyle: ListStyle, Sendable {
    public let _kind: _ListKind = .grouped

    /// The same as `.grouped`.
    public init() {}
}

extension ListStyle where Self == GroupedListStyle {
    /// Sections from edge to edge, on a grey background.
    public static var grouped: GroupedListStyle { GroupedListStyle() }
}

/// Sections as rounded cards, on a grey background.
public struct InsetGroupedListStyle: ListStyle, Sendable {
    public let _kind: _ListKind = .insetGrouped

    /// The same as `.insetGrouped`.
    public init() {}
}

extension ListStyle where Self == InsetGroupedListStyle {
    /// Sections as rounded cards, on a grey background.
    public static var insetGrouped: InsetGroupedListStyle { InsetGroupedListStyle() }
}

/// Bare rows with a rounded selection, under large headers.
public struct SidebarListStyle: ListStyle, Sendable {
    public let _kind: _ListKind = .sidebar

    /// The same as `.sidebar`.
    public init() {}
}

extension ListStyle where Self == SidebarListStyle {
    /// Bare rows with a rounded selection, under large headers.
    public static var sidebar: SidebarListStyle { SidebarListStyle() }
}

extension EnvironmentValues {
    /// Lets a sidebar change the default style, and a sheet declared there change it back.
    package mutating func replaceListKind(_ old: _ListKind, with new: _ListKind) {
        if listAppearance.kind == old { listAppearance.kind = new }
    }
}
