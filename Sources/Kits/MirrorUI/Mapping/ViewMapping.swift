import SheenViews

/// Makes the control for the properties of one type.
public struct ViewMapping: Sendable {
    let type: Any.Type
    /// Whether the view is a whole row, with the title and the reset button in it.
    let isRow: Bool
    let makeView: @MainActor (any AnyRef, ViewMappingContext) -> AnyView?

    /// `makeView` runs again when a value that it has read changes.
    @preconcurrency
    public init<T, Content: View>(
        for type: T.Type, @ViewBuilder makeView: @escaping @MainActor (PropertyRef<T>, ViewMappingContext) -> Content
    ) {
        self.init(for: type, isRow: false, makeView: makeView)
    }

    init<T, Content: View>(
        for type: T.Type, isRow: Bool, makeView: @escaping @MainActor (PropertyRef<T>, ViewMappingContext) -> Content
    ) {
        self.type = type
        self.isRow = isRow
        self.makeView = { ref, context in (ref as? PropertyRef<T>).map { AnyView(makeView($0, context)) } }
    }
}

/// What a mapping knows about the property that it makes a view for.
public struct ViewMappingContext {
    /// The label, such as "Starting Health".
    public var propertyName: String { row.title }
    /// The view's own values, such as half-typed text. They last while the property is shown.
    public let state: PropertyRef<[String: Any]>
    package let row: RowContext
}
