import SheenViews

/// What the control for one value needs to know besides the value.
package struct RowContext {
    package var title: String = ""
    package let history: EditHistory
    let mapper: ViewMapper
    var bounds: Bounds = .none
    /// `nil` for a part of a property, which is reset with the whole.
    var wrapper: (any AnyWrapper)?
    var trail: ObjectTrail = ObjectTrail()
    /// What the properties inside are filtered by.
    var search: String = ""

    /// The context of an element or component.
    package func part(_ title: String) -> RowContext {
        var context = self
        (context.title, context.wrapper) = (title, nil)
        return context
    }

    /// The context of an object's properties; `nil` if they are shown further out, or lie too deep.
    func inside(_ object: Any) -> RowContext? {
        trail.entering(object).map { RowContext(history: history, mapper: mapper, trail: $0, search: search) }
    }

    /// A binding whose every write is an undo step of its own.
    @MainActor package func discrete<Value>(_ ref: PropertyRef<Value>) -> Binding<Value> {
        Binding(get: { ref.value }, set: { value in history.separately { ref.value = value } })
    }
}
