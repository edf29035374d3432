import SheenControls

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
