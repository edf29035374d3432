private struct TransactedModifier<Base: ViewModifier>: ViewModifier {
    let base: Base
    let transform: (inout Transaction) -> Void

    func body(content: Content) -> some View { content.transaction(transform) { $0.modifier(base) } }
}

extension ViewModifier {
    /// This modifier under a changed transaction, which does not reach the view that it modifies.
    public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some ViewModifier {
        TransactedModifier(base: self, transform: transform)
    }

    /// This modifier, with its own changes animated.
    public func animation(_ animation: Animation?) -> some ViewModifier {
        transaction { if !$0.disablesAnimations { $0.animation = animation } }
    }
}
