/// SwiftUI's stack algorithm, for either axis.
package struct StackArrangement {
    /// What does not depend on the proposal, and the last result.
    package struct Cache {
        /// Empty until the first arrangement, which a host with no layout never asks for.
        fileprivate var priorities: [Double] = []
        /// The gap before each subview.
        fileprivate var gaps: [CGFloat] = []
        fileprivate var last: (proposal: ProposedViewSize, result: Result)?
    }

    fileprivate struct Result {
        var size: CGSize = .zero
        var children: [(origin: CGPoint, proposal: ProposedViewSize)] = []
    }

    package let axis: Axis
    package let alignment: AlignmentKey
    package let spacing: CGFloat?

    private func makeCache(_ subviews: LayoutSubviews) -> Cache {
        let gaps: [CGFloat] = subviews.indices.map { index in
            guard index > 0 else { return 0 }
            if let spacing { return spacing.isFinite ? spacing : 0 }
            return subviews[index - 1].spacing.distance(to: subviews[index].spacing, along: axis)
        }
        return Cache(priorities: subviews.map(\.priority), gaps: gaps)
    }

    func size(for proposal: ProposedViewSize, _ subviews: LayoutSubviews, _ cache: inout Cache) -> CGSize {
        arrange(proposal, subviews, &cache).size
    }

    func place(in bounds: CGRect, proposal: ProposedViewSize, _ subviews: LayoutSubviews, _ cache: inout Cache) {
        // A stack that chose its own breadth offers it to all, which is what gives a row's views one height.
        var proposal = proposal
        proposal[axis.other] = proposal[axis.other] ?? bounds.size[axis.other]
        for (subview, child) in zip(subviews, arrange(proposal, subviews, &cache).children) {
            let origin = CGPoint(x: bounds.origin.x + child.origin.x, y: bounds.origin.y + child.origin.y)
            subview.place(at: origin, proposal: child.proposal)
        }
    }

    /// The first and last subviews speak for the ends of the stack, and all of them for its sides.
    @MainActor func spacing(around subviews: [Box]) -> ViewSpacing {
        guard let first = subviews.first, let last = subviews.last else { return .zero }
        let isRow = axis == .horizontal
        var result = ViewSpacing.zero.union(first.spacing, edges: isRow ? .leading : .top)
        result.formUnion(last.spacing, edges: isRow ? .trailing : .bottom)
        for subview in subviews { result.formUnion(subview.spacing, edges: isRow ? .vertical : .horizontal) }
        return result
    }

    private func arrange(_ proposal: ProposedViewSize, _ subviews: LayoutSubviews, _ cache: inout Cache) -> Result {
        if let last = cache.last, last.proposal == proposal { return last.result }
        if cache.gaps.count != subviews.count { cache = makeCache(subviews) }
        let proposals = distribute(proposal, subviews, cache)
        var result = Result()
        result.children.reserveCapacity(subviews.count)
        var (length, before, after): (CGFloat, CGFloat, CGFloat) = (0, -.infinity, -.infinity)
        var isUnbounded = false
        for index in subviews.indices {
            let dimensions = subviews[index].dimensions(in: proposals[index])
            let breadth = dimensions.size[axis.other]
            let guide = breadth.isFinite ? dimensions[alignment] : 0
            isUnbounded = isUnbounded || !breadth.isFinite
            length += cache.gaps[index]
            result.children.append((CGPoint(length, -guide, on: axis), proposals[index]))
            length += dimensions.size[axis]
            (before, after) = (max(before, guide), max(after, breadth - guide))
        }
        for index in result.children.indices { result.children[index].origin[axis.other] += before }
        if !subviews.isEmpty { result.size = CGSize(length, isUnbounded ? .infinity : before + after, on: axis) }
        cache.last = (proposal, result)
        return result
    }

    /// Serves higher priorities first, keeping back the least that the others need. Within a priority it offers
    /// equal shares of what is left, starting with the least flexible subview.
    private func distribute(_ proposal: ProposedViewSize, _ subviews: LayoutSubviews, _ cache: Cache)
        -> [ProposedViewSize]
    {
        var proposals = [ProposedViewSize](repeating: proposal, count: subviews.count)
        guard let total = proposal[axis], total > 0, total.isFinite, subviews.count > 1 else { return proposals }
        func length(of index: Int, offered: CGFloat) -> CGFloat {
            subviews[index].sizeThatFits(ProposedViewSize(offered, proposal[axis.other], on: axis))[axis]
        }
        let minimums = subviews.indices.map { length(of: $0, offered: 0) }
        let flexibilities = subviews.indices.map { length(of: $0, offered: .infinity) - minimums[$0] }
        let order = subviews.indices.sorted { a, b in
            cache.priorities[a] != cache.priorities[b]
                ? cache.priorities[a] > cache.priorities[b] : flexibilities[a] < flexibilities[b]
        }
        var remaining = total - cache.gaps.reduce(0, +) - minimums.reduce(0, +)
        var rest = order[...]
        while let first = rest.first {
            let group = rest.prefix { cache.priorities[$0] == cache.priorities[first] }
            remaining += group.reduce(0) { $0 + minimums[$1] }
            for (served, index) in group.enumerated() {
                let share = max(0, remaining / CGFloat(group.count - served))
                proposals[index][axis] = share
                remaining -= length(of: index, offered: share)
            }
            rest = rest.dropFirst(group.count)
        }
        return proposals
    }
}
