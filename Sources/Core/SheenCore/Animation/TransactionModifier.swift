/// Changes the transactions below it: all of them, or those in which `trigger` changes.
private struct TransactionModifier<Trigger: Equatable>: PrimitiveModifier {
    let trigger: Trigger?
    let change: (inout Transaction) -> Void

    static func _makeNode<Base: View>(
        _ view: ModifiedContent<Base, Self>, parent: _Node
    ) -> _ViewNode<ModifiedContent<Base, Self>> {
        TransactionNode(view, parent: parent)
    }
}

private final class TransactionNode<Base: View, Trigger: Equatable>: UnaryNode<
    ModifiedContent<Base, TransactionModifier<Trigger>>, Base
>
{
    private let adjustment: TransactionAdjustment
    private let inner: Scope

    override init(_ view: __shared ModifiedContent<Base, TransactionModifier<Trigger>>, parent: Node) {
        adjustment = TransactionAdjustment(outer: parent.inherited.adjustment)
        inner = Scope(values: parent.inherited.values, adjustment: adjustment)
        super.init(view, parent: parent)
        adjustment.change = view.modifier.change
        if isStanding { graph.standingAdjustments += 1 } else { adjustment.pass = -1 }
        reconcile(view.content)
    }

    private var isStanding: Bool { view.modifier.trigger == nil }

    override var inherited: Scope { inner }

    override func update(_ view: ModifiedContent<Base, TransactionModifier<Trigger>>) {
        if view.modifier.trigger != self.view.modifier.trigger {
            adjustment.pass = graph.pass
            graph.lastAdjustedPass = graph.pass
        }
        adjustment.change = view.modifier.change
        self.view = view
        reconcile(view.content)
    }

    override func releaseResources() {
        super.releaseResources()
        if isStanding { graph.standingAdjustments -= 1 }
    }
}

extension View {
    /// Animates this view's changes whenever `value` changes.
    public func animation<Value: Equatable>(_ animation: Animation?, value: Value) -> some View {
        transaction(value: value) { if !$0.disablesAnimations { $0.animation = animation } }
    }

    /// Animates all of this view's changes.
    public func animation(_ animation: Animation?) -> some View {
        transaction { if !$0.disablesAnimations { $0.animation = animation } }
    }

    /// Changes every transaction that reaches this view.
    public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some View {
        modifier(TransactionModifier<Bool>(trigger: nil, change: transform))
    }

    /// Changes the transaction that reaches this view whenever `value` changes.
    public func transaction<Value: Equatable>(value: Value, _ transform: @escaping (inout Transaction) -> Void)
        -> some View
    {
        modifier(TransactionModifier<Value>(trigger: .some(value), change: transform))
    }
}
