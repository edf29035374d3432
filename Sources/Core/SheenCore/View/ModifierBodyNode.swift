/// The view that a modifier's body is given in place of the view that it modifies.
public struct _ViewModifier_Content<Modifier: ViewModifier>: PrimitiveView {
    fileprivate let source: any ContentSource

    public static func _makeNode(_ view: Self, parent: _Node) -> _ViewNode<Self> {
        view.source.makePlaceholder(parent: parent)
    }
}

@MainActor
private protocol ContentSource: AnyObject {
    func makePlaceholder<Placeholder: View>(parent: Node) -> _ViewNode<Placeholder>
}

@MainActor
private protocol ContentMirror: Node {
    func catchUp()
}

/// The node of a modifier that has a body. New content goes straight to the placeholders, past an unchanged body.
final class ModifierBodyNode<Base: View, Modifier: ViewModifier>: UnaryNode<
    ModifiedContent<Base, Modifier>, ModifierBody<Modifier>
>, ContentSource
{
    fileprivate var version: Int = 0
    fileprivate var placeholders: [any ContentMirror] = []

    override init(_ view: __shared ModifiedContent<Base, Modifier>, parent: Node) {
        super.init(view, parent: parent)
        update(view)
    }

    override func update(_ view: ModifiedContent<Base, Modifier>) {
        self.view = view
        version += 1
        reconcile(ModifierBody(modifier: Dynamic(view.modifier), content: _ViewModifier_Content(source: self)))
        for placeholder in placeholders { placeholder.catchUp() }
    }

    fileprivate func makePlaceholder<Placeholder: View>(parent: Node) -> _ViewNode<Placeholder> {
        let node = PlaceholderNode<Placeholder, Base, Modifier>(source: self, parent: parent)
        placeholders.append(node)
        return node
    }

    override func releaseResources() {
        super.releaseResources()
        placeholders = []
    }
}

private final class PlaceholderNode<Placeholder, Base: View, Modifier: ViewModifier>: _ViewNode<Placeholder>,
    ContentMirror
{
    private var source: ModifierBodyNode<Base, Modifier>?
    private var version: Int
    private var child: _ViewNode<Base>?

    init(source: ModifierBodyNode<Base, Modifier>, parent: Node) {
        self.source = source
        version = source.version
        super.init(parent: parent)
        child = makeChild(source.view.content)
    }

    override func update(_ view: Placeholder) {
        catchUp()
    }

    func catchUp() {
        guard let source, source.version != version else { return }
        version = source.version
        child?.update(source.view.content)
    }

    override func forEachChild(_ visit: (Node) -> Void) {
        if let child { visit(child) }
    }

    override func releaseResources() {
        source?.placeholders.removeAll { $0 === self }
        source = nil
        child = nil
    }
}

/// Gives a modifier's body all that a view's has: dynamic properties, skipping and animation.
struct ModifierBody<Modifier: ViewModifier> {
    var modifier: Dynamic<Modifier>
    let content: Modifier.Content
}

protocol AnyModifierBody {
    var anyModifier: Any { get }
}

extension ModifierBody: AnyModifierBody {
    var anyModifier: Any { modifier.value }
}

extension ModifierBody: View {
    var body: Modifier.Body { modifier.value.body(content: content) }
}

extension ModifierBody: Animatable where Modifier: Animatable {
    nonisolated var animatableData: Modifier.AnimatableData {
        get { modifier.value.animatableData }
        set { modifier.value.animatableData = newValue }
    }
}
