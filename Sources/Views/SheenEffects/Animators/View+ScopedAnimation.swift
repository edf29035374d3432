extension View {
    /// Changes the transactions of the modifiers that `body` adds, and not those of the view itself.
    public func transaction<Result: View>(
        _ transform: @escaping (inout Transaction) -> Void, @ViewBuilder body: (PlaceholderContentView<Self>) -> Result
    ) -> some View {
        // A view's transaction is worked out from the outside in, so the outer closure always runs first.
        var original = Transaction()
        let restored = transaction { $0 = original }
        return body(PlaceholderContentView(AnyView(restored))).transaction {
            original = $0
            transform(&$0)
        }
    }

    /// Animates the modifiers that `body` adds, and not the view itself.
    public func animation<Result: View>(
        _ animation: Animation?, @ViewBuilder body: (PlaceholderContentView<Self>) -> Result
    ) -> some View {
        transaction({ if !$0.disablesAnimations { $0.animation = animation } }, body: body)
    }
}
