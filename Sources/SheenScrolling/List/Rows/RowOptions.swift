import SheenControls

/// What a view that leads somewhere asks of the list row that it is: a chevron, and a highlight while it is pressed.
/// The view takes the press itself, and the row passes on to it those that fall in its margins.
package struct ListRowLink: Equatable {
    /// What selects the row in a list with a selection of this type, unless the row has a tag.
    package var value: AnyHashable?
    package var showsChevron: Bool
    /// Whether the row looks selected, because its destination is showing beside the list.
    package var isActive: Bool
    /// Shows the destination, if that goes beside the list, so that the arrow keys can browse such links.
    package var openBeside: (() -> Void)?

    package init(
        value: AnyHashable? = nil, showsChevron: Bool = true, isActive: Bool = false, openBeside: (() -> Void)? = nil
    ) {
        self.openBeside = openBeside
        self.value = value
        self.showsChevron = showsChevron
        self.isActive = isActive
    }

    package static func == (a: ListRowLink, b: ListRowLink) -> Bool {
        (a.value, a.showsChevron, a.isActive, a.openBeside == nil) == (
            b.value, b.showsChevron, b.isActive, b.openBeside == nil
        )
    }
}

package enum ListRowLinkKey: ViewTraitKey {
    package static var defaultValue: ListRowLink? { nil }
}

/// The badge of a list row or a tab.
package enum BadgeKey: ViewTraitKey {
    package static var defaultValue: Text? { nil }
}

/// What modifiers tell the row that they are in.
struct RowOptions {
    struct SwipeActions {
        var buttons: [AnyView] = []
        var allowsFullSwipe: Bool = true
    }

    /// An action of a `ForEach`, whose offsets count the rows of the first one below `owner`.
    struct Edit<Action> {
        let action: Action
        let owner: Node?
    }

    var insets: EdgeInsets?
    var background: AnyView?
    var badge: Text?
    var hiddenSeparators: VerticalEdge.Set = []
    var hiddenSectionSeparators: VerticalEdge.Set = []
    var separatorTint: (top: Color?, bottom: Color?) = (nil, nil)
    var sectionSeparatorTint: (top: Color?, bottom: Color?) = (nil, nil)
    var swipeActions: [HorizontalEdge: SwipeActions] = [:]
    var delete: Edit<(IndexSet) -> Void>?
    var move: Edit<(IndexSet, Int) -> Void>?
    var isDeletable: Bool = true
    var isMovable: Bool = true
    var isSelectable: Bool = true

    init() {}

    /// The modifier nearest the view has the last word.
    @MainActor init(of row: Box) {
        for case let writer as ElementBox<RowOptionsWriter> in row.layers { writer.element.write(&self, writer.node) }
    }
}

struct RowOptionsWriter: ElementModifier, Element {
    let write: (inout RowOptions, Node?) -> Void
}

extension VerticalEdge.Set {
    fileprivate mutating func hide(_ edges: VerticalEdge.Set, for visibility: Visibility) {
        if visibility == .hidden { formUnion(edges) } else { subtract(edges) }
    }

    fileprivate func assign(_ color: Color?, to tint: inout (top: Color?, bottom: Color?)) {
        if contains(.top) { tint.top = color }
        if contains(.bottom) { tint.bottom = color }
    }
}

extension View {
    func rowOptions(_ write: @escaping (inout RowOptions) -> Void) -> some View {
        modifier(RowOptionsWriter { options, _ in write(&options) })
    }

    /// Sets the space around a row's content; `nil` restores the default.
    public func listRowInsets(_ insets: EdgeInsets?) -> some View {
        rowOptions { $0.insets = insets.flatMap { ($0.total.width + $0.total.height).isFinite ? $0 : nil } }
    }

    /// Puts a view behind a row, in place of its own background.
    public func listRowBackground<Background: View>(_ view: Background?) -> some View {
        let background = view.map { AnyView($0) }
        return rowOptions { $0.background = background }
    }

    /// Shows or hides the lines above and below a row.
    public func listRowSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
        rowOptions { $0.hiddenSeparators.hide(edges, for: visibility) }
    }

    /// Shows or hides the lines above and below a section.
    public func listSectionSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
        rowOptions { $0.hiddenSectionSeparators.hide(edges, for: visibility) }
    }

    /// Colours the lines above and below a row.
    public func listRowSeparatorTint(_ color: Color?, edges: VerticalEdge.Set = .all) -> some View {
        rowOptions { edges.assign(color, to: &$0.separatorTint) }
    }

    /// Colours the lines above and below a section.
    public func listSectionSeparatorTint(_ color: Color?, edges: VerticalEdge.Set = .all) -> some View {
        rowOptions { edges.assign(color, to: &$0.sectionSeparatorTint) }
    }

    /// Colours the icons of a row's labels.
    public func listItemTint(_ tint: Color?) -> some View { self.tint(tint) }

    /// Stops a row being selected.
    public func selectionDisabled(_ isDisabled: Bool = true) -> some View {
        rowOptions { $0.isSelectable = !isDisabled }
    }

    /// Adds buttons that a swipe uncovers at one edge of a row. A long swipe presses the first.
    public func swipeActions<Actions: View>(
        edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true, @ViewBuilder content: () -> Actions
    ) -> some View {
        let buttons = AnyView(content())
        return rowOptions {
            $0.swipeActions[edge, default: .init()].buttons.insert(buttons, at: 0)
            $0.swipeActions[edge]?.allowsFullSwipe = allowsFullSwipe
        }
    }

    /// Shows a text at the end of a list row, or on a tab.
    public func badge(_ label: Text?) -> some View { rowOptions { $0.badge = label }.trait(BadgeKey.self, label) }

    /// Shows a number, unless it is zero, at the end of a list row or on a tab.
    public func badge(_ count: Int) -> some View { badge(count == 0 ? nil : Text(verbatim: "\(count)")) }

    /// Shows a text at the end of a list row, or on a tab.
    public func badge(_ key: LocalizedStringKey?) -> some View { badge(key.map { Text($0) }) }

    /// Shows a text at the end of a list row, or on a tab.
    @_disfavoredOverload
    public func badge<Label: StringProtocol>(_ label: Label?) -> some View { badge(label.map { Text($0) }) }
}

extension HorizontalAlignment {
    private enum SeparatorLeading: AlignmentID {
        static func defaultValue(in context: ViewDimensions) -> CGFloat { 0 }
    }

    private enum SeparatorTrailing: AlignmentID {
        static func defaultValue(in context: ViewDimensions) -> CGFloat { context.width }
    }

    /// Where the line below a list row starts.
    public static let listRowSeparatorLeading: HorizontalAlignment = HorizontalAlignment(SeparatorLeading.self)
    /// Where the line below a list row ends.
    public static let listRowSeparatorTrailing: HorizontalAlignment = HorizontalAlignment(SeparatorTrailing.self)
}
