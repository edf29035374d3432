/// A modifier that wraps each of its content's boxes in a box of its own.
@MainActor
package protocol ElementModifier: PrimitiveModifier {
    associatedtype Behavior: Element = Self
    associatedtype Companion: View = EmptyView

    /// The wrappers' element. It is made again when the modifier, or anything that this reads, changes.
    func element(in environment: EnvironmentValues) -> Behavior
    /// A view, such as a background, of which each wrapper gets its own. Its boxes follow the wrapped one.
    var companion: Companion { get }
}

extension ElementModifier where Behavior == Self {
    package func element(in environment: EnvironmentValues) -> Self { self }
}

extension ElementModifier where Companion == EmptyView {
    package var companion: EmptyView { EmptyView() }
}

extension ElementModifier {
    public static func _makeNode<Base: View>(
        _ view: ModifiedContent<Base, Self>, parent: _Node
    ) -> _ViewNode<ModifiedContent<Base, Self>> {
        WrappingNode(view, parent: parent)
    }
}

private final class WrappingNode<Base: View, Modifier: ElementModifier>: UnaryNode<
    ModifiedContent<Base, Modifier>, Base
>
{
    private var wrappers: WrapperList = WrapperList()
    private var isStale: Bool = true

    override init(_ view: __shared ModifiedContent<Base, Modifier>, parent: Node) {
        super.init(view, parent: parent)
        reconcile(view.content)
        // Now, while the content's boxes are still in the processor's cache.
        rewrap(with: view.modifier)
    }

    override class func make(_ view: ModifiedContent<Base, Modifier>, parent: Node) -> _ViewNode<
        ModifiedContent<Base, Modifier>
    >? { Self(view, parent: parent) }

    override func update(_ view: ModifiedContent<Base, Modifier>) {
        self.view = view
        apply(view.modifier)
        reconcile(view.content)
        guard Modifier.Companion.self != EmptyView.self else { return }
        for case let companion? in wrappers.lazy.map(\.companion) {
            unsafeDowncast(companion, to: _ViewNode<Modifier.Companion>.self).update(view.modifier.companion)
        }
    }

    override func evaluate() {
        apply(view.modifier)
    }

    private func apply(_ modifier: Modifier) {
        let element = track { modifier.element(in: environment) }
        for wrapper in wrappers {
            unsafeDowncast(wrapper.box, to: ElementBox<Modifier.Behavior>.self).update(element)
        }
    }

    override func childBoxesDidChange() {
        isStale = true
        boxesDidChange()
    }

    override func appendBoxes(to list: inout [Box]) {
        if isStale { rewrap() }
        wrappers.append(to: &list)
    }

    /// Kept out of line, so that ``appendBoxes(to:)`` does not look up the view's type each time.
    @inline(never)
    private func rewrap() {
        rewrap(with: view.modifier)
    }

    private func rewrap(with modifier: Modifier) {
        isStale = false
        let rewrapped = wrappers.wrapping(child?.boxes ?? []) {
            let box = trackMore { modifier.element(in: environment) }.makeBox(for: self, isWrapper: true)
            let hasCompanion = Modifier.Companion.self != EmptyView.self
            return WrapperList.Wrapper(box: box, companion: hasCompanion ? makeChild(modifier.companion) : nil)
        }
        wrappers = rewrapped
    }

    override func forEachChild(_ visit: (Node) -> Void) {
        super.forEachChild(visit)
        for wrapper in wrappers {
            if let companion = wrapper.companion { visit(companion) }
        }
    }

    override func releaseResources() {
        super.releaseResources()
        for wrapper in wrappers { wrapper.box.destroy() }
        wrappers = WrapperList()
    }
}
