import CoreGraphics
import SheenDisplay

/// One child of a layout: a leaf, a container, or a modifier wrapped around another box.
///
/// Boxes form the host tree. Renderers mirror it, and layout, drawing and input walk it. This class holds the tree
/// and its caches; ``ElementBox`` supplies the behaviour.
@MainActor
package class Box {
    package let id: Int
    package let graph: Graph
    /// The node that made the box; `nil` once it is destroyed.
    package private(set) var node: Node?
    package private(set) var parent: Box?
    /// In the order of their views, with those that are leaving.
    package private(set) var children: [Box] = []
    /// The children that take part in layout.
    package private(set) var subviews: [Box] = []
    /// The children from back to front.
    package private(set) var paintOrder: [Box] = []
    /// Whether the box is a modifier, whose first child is the view that it modifies.
    package let isWrapper: Bool
    package private(set) var isAttached: Bool = false
    /// Whether its view has been removed, and it is only still drawn for a transition.
    package internal(set) var isLeaving: Bool = false
    /// Set by a lazy container on a child that is laid out but far out of sight, and so counts as off screen.
    package var isDormant: Bool = false {
        didSet { if isDormant != oldValue { parent?.refreshAttachmentOfChildren() } }
    }

    package internal(set) var features: ElementFeatures
    /// The children that the host's log has last told of; `nil` until it has told of the box.
    var reportedChildren: [Box]?
    var isAwaitingReport: Bool = false
    /// What stands for the box in a renderer. Whoever sets it clears it.
    package var counterpart: AnyObject?

    var layout: LayoutState = LayoutState()
    var presentation: BoxPresentation?
    var displayCache: DisplayItem?
    var needsDisplay: Bool = true

    init(node: Node, isWrapper: Bool, features: ElementFeatures) {
        self.features = features
        graph = node.graph
        id = node.graph.makeBoxID()
        self.node = node
        self.isWrapper = isWrapper
    }

    package var isDestroyed: Bool { node == nil }

    /// The box that a modifier wraps.
    package var wrapped: Box? { isWrapper ? children.first : nil }

    /// The view under all its modifiers.
    package var innermost: Box { wrapped?.innermost ?? self }

    /// The box itself and then its ancestors.
    package var lineage: UnfoldFirstSequence<Box> { sequence(first: self) { $0.parent } }

    // MARK: Behaviour, which ElementBox forwards to its element

    package var stackAxis: Axis? { nil }
    package var responder: (any Responder)? { nil }
    package var semantics: Semantics? { nil }
    /// The element's model value, for a renderer to cast.
    package var anyElement: Any { () }
    package var elementType: Any.Type { Void.self }
    /// The transform of the children as it is drawn now.
    package var contentTransform: ProjectionTransform? { nil }

    func measure(_ proposal: ProposedViewSize) -> CGSize { .zero }
    func placeChildren(in size: CGSize, proposal: ProposedViewSize) {}
    func findAlignment(_ key: AlignmentKey, _ dimensions: ViewDimensions) -> CGFloat? { nil }
    func findSpacing() -> ViewSpacing { ViewSpacing() }
    func prepareLayout() {}
    func didLayout() {}
    func makeDisplay(in size: CGSize) -> DisplayItem? { nil }
    func hitResponse(at point: CGPoint) -> HitResponse { .miss }
    func ownTrait(_ key: ObjectIdentifier) -> Any? { nil }
    func findPreference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? { nil }
    func attachmentDidChange() {}

    // MARK: The tree

    /// A container also takes the same children again, because their traits, or which are leaving, may differ.
    func setChildren(_ newChildren: [Box]) {
        let old = children
        let isSame = old.elementsEqual(newChildren, by: ===)
        guard !isSame || !isWrapper else { return }
        children = newChildren
        let skipsSome = !isWrapper && newChildren.contains { $0.isLeaving }
        subviews = skipsSome ? newChildren.filter { !$0.isLeaving } : newChildren
        paintOrder =
            isWrapper ? (drawsCompanionBehind ? newChildren.reversed() : newChildren) : Self.sortedByDepth(newChildren)
        if !isSame {
            let dropped = old.filter { $0.parent === self }
            for child in dropped { child.parent = nil }
            for child in newChildren { child.parent = self }
            for child in dropped where child.parent == nil { child.setAttached(false) }
            refreshAttachmentOfChildren()
            graph.hostLog?.noteRearranged(self)
        }
        if features.contains(.isLayoutBoundary) { invalidatePlacement() } else { invalidateLayout() }
        invalidate(.display)
    }

    private var drawsCompanionBehind: Bool { features.contains(.drawsCompanionBehind) }

    private static func sortedByDepth(_ boxes: [Box]) -> [Box] {
        guard boxes.count > 1, boxes.contains(where: { $0[trait: ZIndexKey.self] != 0 }) else { return boxes }
        return boxes.sorted { $0[trait: ZIndexKey.self] < $1[trait: ZIndexKey.self] }
    }

    func setAttached(_ attached: Bool) {
        guard attached != isAttached else { return }
        isAttached = attached
        if features.contains(.observesLayout) { graph.layoutObservers[id] = attached ? self : nil }
        if !attached { graph.focus.boxDidDetach(self) }
        attachmentDidChange()
        refreshAttachmentOfChildren()
    }

    func refreshAttachmentOfChildren() {
        let attached = isAttached && !features.contains(.detachesChildren)
        for child in children where child.parent === self {
            child.setAttached(attached && !child.isDestroyed && !child.isDormant)
        }
    }

    func elementDidChange(_ impact: Impact, features new: ElementFeatures) {
        let old = exchange(&features, with: new)
        invalidate(impact)
        graph.hostLog?.noteUpdated(self)
        if new != old { refreshAttachmentOfChildren() }
    }

    /// Marks what a change to this box makes stale, here and above.
    package func invalidate(_ impact: Impact) {
        guard impact != .none else { return }
        if impact == .layout { invalidateLayout() }
        if impact >= .display { invalidateDisplay() }
        graph.noteChangedBox()
    }

    func invalidateDisplay() {
        needsDisplay = true
        var ancestor = parent
        while let box = ancestor, !box.needsDisplay {
            box.needsDisplay = true
            ancestor = box.parent
        }
    }

    func destroy() {
        setAttached(false)
        for child in children where child.parent === self { child.parent = nil }
        (children, subviews, paintOrder) = ([], [], [])
        presentation = nil
        displayCache = nil
        node = nil
    }
}
