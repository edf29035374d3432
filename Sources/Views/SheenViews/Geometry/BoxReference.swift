/// Lets a body keep hold of the box that a view is shown in.
@MainActor
package final class BoxReference {
    package let graph: Graph
    /// `nil` while the view is off screen.
    package fileprivate(set) var box: Box?

    package init(graph: Graph) {
        self.graph = graph
    }
}

private struct BoxProbe: ElementModifier, Element {
    static var impact: Impact { .none }

    let reference: BoxReference

    var features: ElementFeatures { .observesAttachment }

    func attachmentDidChange(_ box: ElementBox<Self>) {
        if box.isAttached { reference.box = box } else if reference.box === box { reference.box = nil }
    }
}

extension View {
    package func referenced(by reference: BoxReference) -> some View {
        modifier(BoxProbe(reference: reference))
    }
}
