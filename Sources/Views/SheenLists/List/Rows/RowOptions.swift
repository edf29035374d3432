import SheenControls

/// What modifiers tell the row that they are in.
package struct RowOptions {
    struct SwipeActions {
        var buttons: [AnyView] = []
        var allowsFullSwipe: Bool = true
    }

    /// An action of a `ForEach`, whose offsets count the rows of the first one below `owner`.
    struct Edit<Action> {
        let action: Action
        let owner: Node?
    }

    package var insets: EdgeInsets?
    package var background: AnyView?
    package var badge: Text?
    package var hiddenSeparators: VerticalEdge.Set = []
    var hiddenSectionSeparators: VerticalEdge.Set = []
    package var separatorTint: (top: Color?, bottom: Color?) = (nil, nil)
    var sectionSeparatorTint: (top: Color?, bottom: Color?) = (nil, nil)
    var swipeActions: [HorizontalEdge: SwipeActions] = [:]
    var delete: Edit<(IndexSet) -> Void>?
    var move: Edit<(IndexSet, Int) -> Void>?
    var insert: Edit<RowInsertion>?
    var isDeletable: Bool = true
    var isMovable: Bool = true
    var isSelectable: Bool = true

    init() {}

    /// The modifier nearest the view has the last word.
    @MainActor package init(of row: Box) {
        for case let writer as ElementBox<RowOptionsWriter> in row.layers { writer.element.write(&self, writer.node) }
        if badge == nil { badge = Self.badge(inside: row.innermost) }
    }

    /// A badge counts from anywhere in a row, such as the label of its link.
    @MainActor private static func badge(inside box: Box) -> Text? {
        for child in box.children where !child.isLeaving {
            if let badge = RowOptions(of: child).badge { return badge }
        }
        return nil
    }
}

struct RowOptionsWriter: ElementModifier, Element {
    let write: (inout RowOptions, Node?) -> Void
}
