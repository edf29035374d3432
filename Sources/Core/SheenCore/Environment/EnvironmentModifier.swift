import Observation

/// A modifier that changes the environment of its content.
@MainActor
package protocol EnvironmentModifier: PrimitiveModifier {
    func modify(_ environment: inout EnvironmentValues)
}

extension EnvironmentModifier {
    public static func _makeNode<Base: View>(
        _ view: ModifiedContent<Base, Self>, parent: _Node
    ) -> _ViewNode<ModifiedContent<Base, Self>> {
        EnvironmentNode(view, parent: parent)
    }
}

private final class EnvironmentNode<Base: View, Modifier: EnvironmentModifier>: UnaryNode<
    ModifiedContent<Base, Modifier>, Base
>
{
    private let inner: Scope
    private var writtenKeys: [ObjectIdentifier] = []

    override init(_ view: __shared ModifiedContent<Base, Modifier>, parent: Node) {
        inner = Scope(values: Scope.Values(parent.inherited.environment), adjustment: parent.inherited.adjustment)
        super.init(view, parent: parent)
        // It has a copy of every value, so no change above may skip it.
        scope.values.noteReading(.all)
        update(view)
    }

    override var inherited: Scope { inner }

    override func update(_ view: ModifiedContent<Base, Modifier>) {
        self.view = view
        evaluate()
        reconcile(view.content)
    }

    override func evaluate() {
        environmentDidChange(EnvironmentKeySet())
    }

    override func environmentDidChange(_ keys: EnvironmentKeySet) {
        let old = inner.environment
        var new = environment
        track { view.modifier.modify(&new) }
        let written = new.keys(setSince: environment.head)
        let differing = child == nil ? [] : new.keys(among: written + writtenKeys, differingIn: old)
        writtenKeys = written
        let direction = ObjectIdentifier(EnvironmentValues.MirroringKey.self)
        if written.contains(direction) { graph.hasMirroredViews = true }
        if differing.contains(direction) { layoutDirectionDidChange() }
        // A change from above ends here if it is overwritten.
        let changed = graph.keyRecorder.removing(written, from: keys).union(graph.keyRecorder.set(of: differing))
        // Keeping the old list keeps the lists below it valid.
        guard child == nil || !changed.isEmpty else { return }
        inner.values.current = new
        if inner.values.readKeys.intersects(changed) { child?.environmentDidChange(changed) }
    }
}

package struct EnvironmentTransform: EnvironmentModifier {
    let transform: (inout EnvironmentValues) -> Void

    package func modify(_ environment: inout EnvironmentValues) {
        transform(&environment)
    }
}

/// What `environment(_:_:)` and `font(_:)` apply. Libraries name it, to spell the type of a modified view.
public struct _EnvironmentKeyWritingModifier<Value>: ViewModifier, EnvironmentModifier {
    public var keyPath: WritableKeyPath<EnvironmentValues, Value>
    public var value: Value

    public init(keyPath: WritableKeyPath<EnvironmentValues, Value>, value: Value) {
        self.keyPath = keyPath
        self.value = value
    }

    package func modify(_ environment: inout EnvironmentValues) {
        environment[keyPath: keyPath] = value
    }
}

extension View {
    /// Sets an environment value for this view and those inside it.
    public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> some View {
        modifier(_EnvironmentKeyWritingModifier(keyPath: keyPath, value: value))
    }

    /// Supplies an observable object to this view and those inside it.
    public func environment<Object: AnyObject & Observable>(_ object: Object?) -> some View {
        modifyingEnvironment { $0[Object.self] = object }
    }

    /// Changes an environment value for this view and those inside it.
    public func transformEnvironment<Value>(
        _ keyPath: WritableKeyPath<EnvironmentValues, Value>, transform: @escaping (inout Value) -> Void
    ) -> some View {
        modifyingEnvironment { transform(&$0[keyPath: keyPath]) }
    }

    package func modifyingEnvironment(
        _ transform: @escaping (inout EnvironmentValues) -> Void
    ) -> ModifiedContent<Self, EnvironmentTransform> {
        modifier(EnvironmentTransform(transform: transform))
    }
}
