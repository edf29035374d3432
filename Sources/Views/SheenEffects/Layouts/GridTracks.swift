/// The lengths of a grid's columns, or of its rows.
struct GridTracks {
    /// What one cell needs of the tracks that it lies in.
    struct Claim {
        let span: Range<Int>
        /// Whether it is offered only the room that the others have made.
        let isPassive: Bool
        let view: LayoutSubview
        let axis: Axis
        let across: CGFloat?

        func length(_ offer: CGFloat?) -> CGFloat { view.sizeThatFits(ProposedViewSize(offer, across, on: axis))[axis] }
    }

    private var lengths: [CGFloat]
    private let gaps: [CGFloat]
    private var starts: [CGFloat] = []
    private(set) var total: CGFloat

    /// Shares out the room as a stack does, least flexible track first, and then widens tracks for the other cells.
    init(_ claims: [Claim], gaps: [CGFloat], available: CGFloat?) {
        self.gaps = gaps
        lengths = Array(repeating: 0, count: gaps.count + 1)
        total = gaps.reduce(0, +)
        let isSizing: (Claim) -> Bool = { $0.span.count == 1 && !$0.isPassive }
        var byTrack: [[Int]] = Array(repeating: [], count: lengths.count)
        for index in claims.indices where isSizing(claims[index]) {
            byTrack[claims[index].span.lowerBound].append(index)
        }
        func need(_ track: Int, _ offer: CGFloat?) -> CGFloat {
            byTrack[track].reduce(0) { max($0, claims[$1].length(offer)) }
        }
        func spare() -> CGFloat? { available.map { $0.isFinite ? max(0, $0 - total) : $0 } }

        // With no room to share, the order does not matter.
        let order: [(flexibility: CGFloat, track: Int)] = byTrack.indices.filter { !byTrack[$0].isEmpty }.map {
            (available == nil ? 0 : need($0, .infinity) - need($0, 0), $0)
        }
        for (position, entry) in order.sorted(by: <).enumerated() {
            let share = spare().map { $0 / CGFloat(order.count - position) }
            lengths[entry.track] = need(entry.track, share)
            total += lengths[entry.track]
        }
        for claim in claims.filter({ !isSizing($0) }).sorted(by: { $0.span.count < $1.span.count }) {
            let current = length(of: claim.span)
            let shortfall = claim.length(claim.isPassive ? current : spare().map { $0 + current }) - current
            guard shortfall > 0 else { continue }
            for track in claim.span { lengths[track] += shortfall / CGFloat(claim.span.count) }
            total += shortfall
        }
        starts = zip(lengths, gaps).reduce(into: [0]) { $0.append($0[$0.count - 1] + $1.0 + $1.1) }
    }

    func start(of span: Range<Int>) -> CGFloat { starts[span.lowerBound] }

    func length(of span: Range<Int>) -> CGFloat { lengths[span].reduce(0, +) + gaps[span.dropLast()].reduce(0, +) }
}
