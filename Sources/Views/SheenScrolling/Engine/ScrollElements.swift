import SheenViews

/// The part of a scroll view inside its insets. It gives the content all the room it wants, and moves it.
struct ScrollViewport: ElementModifier, Element {
    enum Sizing {
        /// All the room along its axes, and what the content needs across them.
        case standard
        /// All the room both ways, as a list takes.
        case filling
        /// What the content needs, up to the room along its axes.
        case fitted
    }

    let controller: ScrollController
    let axes: Axis.Set
    let sizing: Sizing
    /// Where content that is too small to scroll lies.
    let alignment: UnitPoint

    private var fillsProposal: Bool { sizing == .filling }

    var features: ElementFeatures { fillsProposal ? [.isLayoutBoundary, .mirrors] : .mirrors }

    func didUpdate(_ box: ElementBox<Self>) {
        controller.viewportBox = box
    }

    /// The proposal of the last layout.
    func makeStorage() -> ProposedViewSize? { nil }

    /// Views that are sized from this one follow it at once, before lazy containers judge their rows by them.
    func prepareLayout(_ box: ElementBox<Self>) {
        guard box.storage != box.proposal else { return }
        box.storage = box.proposal
        for case let frame as ElementBox<ContainerRelativeFrame> in box.descendants { frame.element.didLayout(frame) }
    }

    private func contentProposal(_ proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(
            width: axes.contains(.horizontal) ? nil : proposal.width,
            height: axes.contains(.vertical) ? nil : proposal.height)
    }

    func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        guard !fillsProposal else { return proposal.replacingUnspecifiedDimensions(by: CGSize(width: 320, height: 0)) }
        var size = box.wrapped?.size(for: contentProposal(proposal)) ?? .zero
        for axis in Axis.allCases where axes.contains(axis: axis) {
            guard let room = proposal[axis] else { continue }
            size[axis] = sizing == .fitted ? min(size[axis], room) : room
        }
        return size
    }

    func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        guard let content = box.wrapped else { return }
        let proposal = contentProposal(fillsProposal ? ProposedViewSize(size) : proposal)
        let own = content.size(for: proposal)
        let slack = CGSize(width: max(0, size.width - own.width), height: max(0, size.height - own.height))
        content.place(at: alignment.point(in: slack), proposal: proposal)
    }

    func explicitAlignment(_ key: AlignmentKey, _ dimensions: ViewDimensions, _ box: ElementBox<Self>) -> CGFloat? {
        nil
    }

    func spacing(_ box: ElementBox<Self>) -> ViewSpacing { ViewSpacing() }

    func transform(in size: CGSize, _ box: ElementBox<Self>) -> ProjectionTransform? {
        let (x, y) = (box.snapped(controller.offset.x), box.snapped(controller.offset.y))
        return ProjectionTransform(translation: CGPoint(x: -x * controller.trailingSign, y: -y))
    }
}

/// The outside of anything that scrolls: it takes the input, clips, and draws the background and the indicators.
struct ScrollFrame: ElementModifier, Element {
    enum Purpose {
        case scrollView, list, popup
    }

    let controller: ScrollController
    let axes: Axis.Set
    let options: ScrollOptions
    let insets: EdgeInsets
    let background: RGBA?
    let foreground: RGBA
    /// The size of content that the app draws itself.
    var virtualSize: CGSize?
    var purpose: Purpose = .scrollView

    var features: ElementFeatures {
        [.observesAttachment, .observesLayout, .writesPreferences, .readsSafeArea, .adjustsSafeArea]
    }
    var semantics: Semantics? { purpose == .popup ? nil : Semantics(role: purpose == .list ? .list : .scrollView) }

    func impact(replacing old: ScrollFrame) -> Impact { .display }

    func didUpdate(_ box: ElementBox<Self>) {
        (controller.frameBox, controller.axes, controller.options) = (box, axes, options)
        controller.insets = insets
        if virtualSize != nil { controller.viewportBox = box }
    }

    func adjustSafeArea(_ area: inout SafeArea, for child: Box, _ box: ElementBox<Self>) {
        area.remove(at: options.underlappedEdges)
    }

    func attachmentDidChange(_ box: ElementBox<Self>) {
        if !box.isAttached { controller.refresher.task?.cancel() }
    }

    func didLayout(_ box: ElementBox<Self>) {
        guard box.hasFrame else { return }
        controller.contentSize = virtualSize ?? controller.viewportBox?.wrapped?.frame.size ?? .zero
        controller.didLayout()
    }

    func display(in size: CGSize, _ box: ElementBox<Self>) -> DisplayItem? {
        let bounds = controller.area(for: size)
        var items = background.map { [box.fill(bounds, $0)] } ?? []
        items += controller.spinnerItems(color: foreground)
        let content = options.clips ? box.content(under: .clip(.rect(bounds), evenOdd: false)) : box.content
        if let content { items.append(content) }
        return box.group(items + controller.indicatorItems(color: foreground))
    }

    func hitTest(_ point: CGPoint, in size: CGSize, _ box: ElementBox<Self>) -> HitResponse {
        controller.area(for: size).contains(point) ? .hit : options.clips ? .miss : .children
    }

    func responder(_ box: ElementBox<Self>) -> (any Responder)? { controller }

    func preference<Key: PreferenceKey>(_ key: Key.Type, _ box: ElementBox<Self>) -> Key.Value? {
        if key == FirstScrollerKey.self { return controller as? Key.Value }
        guard key == ScrollEdgeKey.self else { return box.childrenPreference(key) }
        guard axes.contains(.vertical), virtualSize == nil else { return nil }
        let remaining = controller.range(along: .vertical) - controller.offset.y
        return ScrollEdgeState(offset: controller.offset.y, remaining: remaining, barInsets: controller.overhang)
            as? Key.Value
    }
}

/// Reports the first scroll view in a subtree.
enum FirstScrollerKey: PreferenceKey {
    typealias Value = ScrollController?

    static func reduce(value: inout ScrollController?, nextValue: () -> ScrollController?) {
        value = value ?? nextValue()
    }
}
