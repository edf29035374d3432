/// A view that holds other views, for a renderer to mount.
@MainActor @preconcurrency
public protocol ParentView {
    /// The views inside this one.
    var children: [AnyView] { get }
}

/// The element of a view with no body that Sheen does not know, which means something only to its own renderer.
package struct OpaqueElement<Content: View>: Element {
    package let view: Content
}

final class OpaqueNode<Content: View>: GatheringNode<Content, ForEach<Range<Int>, Int, AnyView>, OpaqueElement<Content>>
{
    override init(_ view: __shared Content, parent: Node) {
        super.init(view, parent: parent)
        box = ElementBox(OpaqueElement(view: view), node: self, isWrapper: false)
        updateChildren()
        gatherBoxes()
    }

    override func update(_ view: Content) {
        self.view = view
        box?.update(OpaqueElement(view: view))
        updateChildren()
    }

    private func updateChildren() {
        guard let children = (view as? any ParentView)?.children else { return }
        reconcile(ForEach(children.indices) { children[$0] })
    }
}
