/// Makes a new version of any view.
@MainActor @preconcurrency
public protocol ViewModifier {
    associatedtype Body: View
    /// Stands for the view that is being modified.
    typealias Content = _ViewModifier_Content<Self>

    /// The modified view.
    @ViewBuilder func body(content: Content) -> Body

    /// Sheen's hook for making the modified view's node. Apps neither call nor implement it.
    static func _makeNode<Base: View>(
        _ view: ModifiedContent<Base, Self>, parent: _Node
    ) -> _ViewNode<ModifiedContent<Base, Self>>
}

extension ViewModifier {
    public static func _makeNode<Base: View>(
        _ view: ModifiedContent<Base, Self>, parent: _Node
    ) -> _ViewNode<ModifiedContent<Base, Self>> {
        ModifierBodyNode(view, parent: parent)
    }

    /// This modifier followed by another.
    public func concat<Next>(_ modifier: Next) -> ModifiedContent<Self, Next> {
        ModifiedContent(content: self, modifier: modifier)
    }
}

/// A modifier that has a node of its own kind in place of a body.
package protocol PrimitiveModifier: ViewModifier where Body == Never {}

extension PrimitiveModifier {
    public func body(content: _ViewModifier_Content<Self>) -> Never { neverBody("\(Self.self)") }
}

/// A view or modifier with a modifier applied.
public struct ModifiedContent<Content, Modifier> {
    public var content: Content
    public var modifier: Modifier

    /// Applies `modifier` to `content`.
    @inlinable public init(content: Content, modifier: Modifier) {
        self.content = content
        self.modifier = modifier
    }
}

extension ModifiedContent: Equatable where Content: Equatable, Modifier: Equatable {}

extension ModifiedContent: View where Content: View, Modifier: ViewModifier {
    public var body: Never { neverBody("ModifiedContent") }

    public static func _makeNode(_ view: Self, parent: _Node) -> _ViewNode<Self> {
        Modifier._makeNode(view, parent: parent)
    }
}

extension ModifiedContent {
    public typealias Body = Never
}

extension ModifiedContent: ViewModifier where Content: ViewModifier, Modifier: ViewModifier {
    public func body(content: _ViewModifier_Content<Self>) -> Never { neverBody("ModifiedContent") }

    public static func _makeNode<Base: View>(
        _ view: ModifiedContent<Base, Self>, parent: _Node
    ) -> _ViewNode<ModifiedContent<Base, Self>> {
        parent.makeChild(view) { $0.content.modifier($0.modifier.content).modifier($0.modifier.modifier) }
    }
}

/// A modifier that changes nothing.
public struct EmptyModifier: ViewModifier {
    public static var identity: EmptyModifier { EmptyModifier() }

    /// The same as ``identity``.
    public nonisolated init() {}

    public func body(content: Content) -> some View { content }
}

extension View {
    /// Applies a modifier to each of this view's children.
    @inlinable public nonisolated func modifier<Modifier>(_ modifier: Modifier) -> ModifiedContent<Self, Modifier> {
        ModifiedContent(content: self, modifier: modifier)
    }
}
