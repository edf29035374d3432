/// The unofficial forerunner of `Group(subviews:)`, which many libraries use.
public enum _VariadicView {
    /// What a root makes of the views in some content.
    public struct Tree<Root: _VariadicView_ViewRoot, Content: View>: View {
        private var root: Dynamic<Root>
        private let content: Content

        public init(_ root: Root, @ViewBuilder content: () -> Content) {
            (self.root, self.content) = (Dynamic(root), content())
        }

        public var body: some View { SubviewReader(content) { Branch(root: root, children: Children(subviews: $0)) } }
    }

    private struct Branch<Root: _VariadicView_ViewRoot>: View {
        var root: Dynamic<Root>
        let children: Children

        var body: some View { root.value.body(children: children) }
    }

    public typealias Children = _VariadicView_Children
    public typealias ViewRoot = _VariadicView_ViewRoot
    public typealias UnaryViewRoot = _VariadicView_ViewRoot
    public typealias MultiViewRoot = _VariadicView_ViewRoot
}

/// Arranges the views in some content.
@MainActor @preconcurrency
public protocol _VariadicView_ViewRoot {
    associatedtype Body: View

    /// The arrangement.
    @ViewBuilder func body(children: _VariadicView.Children) -> Body
}

public typealias _VariadicView_UnaryViewRoot = _VariadicView_ViewRoot
public typealias _VariadicView_MultiViewRoot = _VariadicView_ViewRoot

/// Names a value that a view gives the root that it is in.
public typealias _ViewTraitKey = ContainerValueKey

/// The views in some content.
public struct _VariadicView_Children: RandomAccessCollection {
    /// One view.
    public struct Element: Identifiable {
        fileprivate let subview: Subview

        /// The view's identity.
        public var id: AnyHashable { AnyHashable(subview.id) }

        /// The id that `id(_:)` or `ForEach` has given the view, if it is of this type.
        @MainActor @preconcurrency public func id<ID: Hashable>(as type: ID.Type = ID.self) -> ID? {
            subview.box.explicitIDs.lazy.compactMap { $0.base as? ID }.first
        }

        /// The view's value for a key.
        @MainActor @preconcurrency public subscript<Key: _ViewTraitKey>(key: Key.Type) -> Key.Value {
            subview.containerValues[key]
        }
    }

    fileprivate let subviews: [Subview]

    public var startIndex: Int { 0 }
    public var endIndex: Int { subviews.count }
    public subscript(index: Int) -> Element { Element(subview: subviews[index]) }
}

extension _VariadicView_Children: View {
    public var body: some View { ForEach(subviews) { $0 } }
}

extension _VariadicView_Children.Element: View {
    public var body: some View { subview }
}

extension View {
    /// Sets a value that the root which the view is in can read.
    public func _trait<Key: _ViewTraitKey>(_ key: Key.Type, _ value: Key.Value) -> some View {
        trait(ContainerValueWriter.self) { $0[key] = value }
    }
}
