/// Builds one view from the statements of a closure.
@resultBuilder
public struct ViewBuilder {
    /// Accepts a statement that is a view.
    @inlinable public static func buildExpression<Content: View>(_ content: Content) -> Content { content }

    /// No statements give no view, one gives itself, and more give a tuple.
    public static func buildBlock() -> EmptyView { EmptyView() }

    @inlinable public static func buildBlock<Content: View>(_ content: Content) -> Content { content }

    @_disfavoredOverload
    @inlinable public static func buildBlock<each Content: View>(_ content: repeat each Content) -> TupleView<
        (repeat each Content)
    > {
        TupleView((repeat each content))
    }

    /// Supports `if` without `else`.
    @inlinable public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }

    /// Supports `if` with `else`, and `switch`. Each branch has its own identity.
    public static func buildEither<First: View, Second: View>(first: First) -> _ConditionalContent<First, Second> {
        _ConditionalContent(storage: .first(first))
    }

    public static func buildEither<First: View, Second: View>(second: Second) -> _ConditionalContent<First, Second> {
        _ConditionalContent(storage: .second(second))
    }

    /// Supports `if #available`.
    public static func buildLimitedAvailability<Content: View>(_ content: Content) -> AnyView { AnyView(content) }
}
