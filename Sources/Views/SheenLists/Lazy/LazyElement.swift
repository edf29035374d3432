import SheenViews

/// Which parts of sections stay in view while their section does.
public struct PinnedScrollableViews: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    public static let sectionHeaders: PinnedScrollableViews = PinnedScrollableViews(rawValue: 1)
    public static let sectionFooters: PinnedScrollableViews = PinnedScrollableViews(rawValue: 2)
}

/// The layout of lazy stacks, lazy grids and lists.
struct LazyElement: Element {
    let window: LazyWindow
    let axis: Axis
    var alignment: Alignment = .center
    var spacing: CGFloat?
    var grid: [GridItem]?
    var pinned: PinnedScrollableViews = []
    var list: (model: ListModel, appearance: ListAppearance)?

    var stackAxis: Axis? { grid == nil && list == nil ? axis : nil }
    var features: ElementFeatures { [.observesLayout, .mirrors] }
    var semantics: Semantics? { .structure(.rows, role: .list) }

    func didUpdate(_ box: ElementBox<Self>) {
        window.box = box
    }

    func spacing(after previous: Box, before next: Box) -> CGFloat {
        if let list { return list.appearance.spacing(after: previous, before: next) }
        if let spacing { return spacing.finiteOrZero }
        return grid == nil ? previous.spacing.distance(to: next.spacing, along: axis) : ViewSpacing.standardDistance
    }

    func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        let offered = proposal[axis.other]
        let arrangement = LazyArrangement(box.subviews, by: self, breadth: offered)
        return CGSize(arrangement.length, offered ?? arrangement.breadth, on: axis)
    }

    func prepareLayout(_ box: ElementBox<Self>) {
        window.refresh(in: box)
    }

    func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        guard let arrangement = window.arrangement else { return }
        let starts = pinned.isEmpty ? [:] : window.viewport.map(arrangement.pinnedStarts) ?? [:]
        for item in arrangement.items {
            let proposal = arrangement.proposal(for: item)
            let start =
                (starts[item.box.id] ?? item.start) - window.drift + (list?.model.displacement(of: item.box) ?? 0)
            if list != nil, let pinned = starts[item.box.id] { item.box.rowModel?.look.isPinned = pinned > item.start }
            var origin = CGPoint(start, item.track.start, on: axis)
            if item.gap == nil {
                let cell = CGSize(item.length, item.track.breadth ?? size[axis.other], on: axis)
                let guides = item.track.alignment ?? alignment
                let (outer, own) = (
                    ViewDimensions(size: cell).point(guides), item.box.dimensions(for: proposal).point(guides)
                )
                origin[axis.other] += outer[axis.other] - own[axis.other]
                if grid != nil { origin[axis] += outer[axis] - own[axis] }
            }
            item.box.place(at: origin, proposal: proposal)
        }
    }

    func explicitAlignment(_ key: AlignmentKey, _ dimensions: ViewDimensions, _ box: ElementBox<Self>) -> CGFloat? {
        nil
    }

    func didLayout(_ box: ElementBox<Self>) {
        if box.hasFrame, window.isOutdated(in: box) { box.invalidatePlacement() }
    }

    func transform(in size: CGSize, _ box: ElementBox<Self>) -> ProjectionTransform? {
        guard window.drift != 0 else { return nil }
        let drift = axis == .horizontal ? window.drift * box.trailingSign : window.drift
        return ProjectionTransform(translation: CGPoint(drift, 0, on: axis))
    }

    /// A row that is being moved is drawn over the others.
    func display(in size: CGSize, _ box: ElementBox<Self>) -> DisplayItem? {
        guard let lifted = list?.model.move?.row else { return box.content }
        var item = box.group((box.paintOrder.filter { $0 !== lifted } + [lifted]).compactMap(\.displayItem))
        item?.offset[axis] += window.drift
        return item
    }
}

extension LazyElement: LazyLayout {
    func pinnedHeight(above child: Box) -> CGFloat {
        guard pinned.contains(.sectionHeaders), let part = child.rowModel?.part, part.role == .row else { return 0 }
        let header = SectionPart(role: .header, section: part.section)
        return child.parent?.subviews.first { $0.rowModel?.part == header }?.frame.height ?? 0
    }
}
