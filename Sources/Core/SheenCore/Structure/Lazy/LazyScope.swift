import CoreGraphics

/// The `ForEach` views whose rows are children of one lazy container. They build only the rows that it asks for.
@MainActor
package final class LazyScope {
    package internal(set) var lists: [any LazyRows] = []

    package init() {}
}

/// A `ForEach` that has built some of its rows. Each run of the others is one box with a ``RowGap``.
@MainActor
package protocol LazyRows: AnyObject {
    var count: Int { get }
    /// In order, each with its offset in the data.
    var builtRows: [(offset: Int, node: Node)] { get }
    /// The container's guess at the rows that are not built.
    var estimate: RowEstimate { get set }
    func anyID(at offset: Int) -> AnyHashable
    func build(_ offsets: Range<Int>)
    /// Unbuilds rows. One that has state worth keeping gets it back when it is built again.
    func discard(where shouldGo: (Int) -> Bool)
}

/// What the rows that a container has seen say about the rest.
package struct RowEstimate {
    /// From one line of cells to the next.
    package var stride: CGFloat = 44
    package var cellsPerRow: CGFloat = 1
    /// Whether rows take whole lines of a grid, as sections do.
    package var fillsLines: Bool = false
    /// How many rows the figures rest on.
    package var sampleCount: Int = 0

    package init() {}
}

/// A run of rows that are not built.
@MainActor
package final class RowGap {
    package unowned let list: any LazyRows
    package internal(set) var offsets: Range<Int> = 0..<0 {
        didSet { if offsets.lowerBound != oldValue.lowerBound { (extraLength, extraCells) = (0, 0) } }
    }
    /// What the container adds to its estimate, so that the rows after the gap stay where they are.
    package var extraLength: CGFloat = 0
    package var extraCells: Int = 0

    init(list: any LazyRows) {
        self.list = list
    }
}

struct GapElement: Element {
    let gap: RowGap

    var features: ElementFeatures { .isGap }
}

extension Box {
    /// The rows that the box stands for, if it is a gap. Modifiers leave such a box unwrapped.
    package var gap: RowGap? { features.contains(.isGap) ? (self as? ElementBox<GapElement>)?.element.gap : nil }

    /// The box's row in the outermost lazy `ForEach` below `ancestor`.
    package func lazyRow(below ancestor: Node?) -> (list: any LazyRows, offset: Int)? {
        var result: (list: any LazyRows, offset: Int)?
        var node = innermost.node
        while let child = node, child !== ancestor {
            node = child.parent
            if let list = node as? any LazyRows { result = (list, child.rowIndex) }
        }
        return result
    }
}

/// Puts the `ForEach` views of `content` in a scope, unless they are inside another container.
package struct LazyContent<Content: View>: PrimitiveView {
    fileprivate let scope: LazyScope
    fileprivate let content: Content

    package init(_ content: Content, in scope: LazyScope) {
        self.scope = scope
        self.content = content
    }

    package static func _makeNode(_ view: Self, parent: _Node) -> _ViewNode<Self> {
        LazyContentNode(view, parent: parent)
    }
}

private final class LazyContentNode<Content: View>: UnaryNode<LazyContent<Content>, Content> {
    override init(_ view: __shared LazyContent<Content>, parent: Node) {
        super.init(view, parent: parent)
        reconcile(view.content)
    }

    /// With no layout there is no viewport, and every row is wanted.
    override var lazyScope: LazyScope? { graph.hasLayout ? view.scope : nil }

    override func update(_ view: LazyContent<Content>) {
        self.view = view
        reconcile(view.content)
    }
}

/// The content of a slot for which a row is kept, when it is scrolled away.
@MainActor
package protocol LastingState: AnyObject {
    /// Whether it differs from what a new row would start with.
    var hasChanged: Bool { get }
}
