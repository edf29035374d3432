import SheenControls

/// Views that are made from a collection, whose rows a list can delete and move.
public protocol DynamicViewContent: View {
    associatedtype Data: Collection
    /// The collection that the offsets of `onDelete` and `onMove` count in.
    var data: Data { get }
}

extension ForEach: DynamicViewContent where Content: View {}

extension ModifiedContent: DynamicViewContent where Content: DynamicViewContent, Modifier: ViewModifier {
    public var data: Content.Data { content.data }
}

extension DynamicViewContent {
    /// Lets the user delete rows: by a swipe, with the Delete key, and in edit mode.
    public func onDelete(perform action: ((IndexSet) -> Void)?) -> some DynamicViewContent {
        modifier(RowOptionsWriter { options, node in options.delete = action.map { .init(action: $0, owner: node) } })
    }

    /// Lets the user move rows: by holding and dragging, with Alt and an arrow, and by the handles of edit mode.
    public func onMove(perform action: ((IndexSet, Int) -> Void)?) -> some DynamicViewContent {
        modifier(RowOptionsWriter { options, node in options.move = action.map { .init(action: $0, owner: node) } })
    }
}

extension View {
    /// Stops a row being deleted.
    public func deleteDisabled(_ isDisabled: Bool) -> some View { rowOptions { $0.isDeletable = !isDisabled } }

    /// Stops a row being moved.
    public func moveDisabled(_ isDisabled: Bool) -> some View { rowOptions { $0.isMovable = !isDisabled } }
}

/// Switches the edit mode of the lists around it.
public struct EditButton: View {
    @Environment(\.editMode) private var mode: Binding<EditMode>?

    /// A button that says "Edit", and "Done" during editing.
    public init() {}

    public var body: some View {
        let isEditing = mode?.wrappedValue.isEditing == true
        Button {
            withAnimation(.easeInOut(duration: 0.3)) { mode?.wrappedValue = isEditing ? .inactive : .active }
        } label: {
            (isEditing ? Text("Done").fontWeight(.semibold) : Text("Edit")).transaction { $0.animation = nil }
        }
    }
}
