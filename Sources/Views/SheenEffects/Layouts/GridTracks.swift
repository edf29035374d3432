/// The lengths of a grid's columns, or of its rows.
struct GridTracks {
    /// What one cell needs of the tracks that it lies in.
    struct Claim {
        let span: Range<Int>
        /// Whether it is offered only the room that the others have made.
        let isPassive: Bool
        let length: (_ offer: CGFloat?) -> CGFloat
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
        let byTrack = Dictionary(grouping: claims.filter(isSizing), by: \.span.lowerBound)
        func need(_ track: Int, _ offer: CGFloat?) -> CGFloat { byTrack[track]?.map { $0.length(offer) }.max() ?? 0 }
        func spare() -> CGFloat? { available.map { $0.isFinite ? max(0, $0 - total) : $0 } }

        let order: [(flexibility: CGFloat, track: Int)] = byTrack.keys.map { (need($0, .infinity) - need($0, 0), $0) }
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
