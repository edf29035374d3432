/// Gives content that is not a view a node, so that its state and environment properties work.
struct ComposedViews<Source>: View {
    var source: Dynamic<Source>
    let views: (Source) -> AnyView

    var body: some View { views(source.value) }
}

extension AnyView {
    /// The view as one arm of a condition, with an identity of its own.
    @MainActor func branch(_ index: Int) -> AnyView {
        index == 0
            ? AnyView(ViewBuilder.buildEither(first: self) as _ConditionalContent<AnyView, AnyView>)
            : AnyView(ViewBuilder.buildEither(second: self) as _ConditionalContent<AnyView, AnyView>)
    }
}
