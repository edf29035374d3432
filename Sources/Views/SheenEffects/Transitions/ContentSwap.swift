/// An old picture on its way to being replaced.
struct ContentSwap {
    enum Style {
        case fade, shrink
        case roll(countsDown: Bool)
    }

    let style: Style
    let old: DisplayNode
    let oldSize: CGSize
    let newSize: CGSize
    let animation: Animation
    let start: Double
    var progress: Double = 0

    /// `nil` once it is over.
    func advanced(to time: Double) -> ContentSwap? {
        guard let progress = animation.progress(at: time - start) else { return nil }
        var result = self
        result.progress = progress
        return result
    }

    @MainActor func draw(_ new: DisplayNode) -> DisplayItem? {
        let both = DisplayItem(grouping: [
            pose(gone: progress, side: -1).apply(to: old, size: oldSize),
            pose(gone: 1 - progress, side: 1).apply(to: new, size: newSize),
        ])
        guard case .roll = style, let both, let changed = changedArea(of: new) else { return both }
        let surroundings = new.inkBounds.union(changed).insetBy(dx: -1, dy: -1)
        let rest = Path { $0.addRects([surroundings, changed]) }
        return DisplayItem(grouping: [
            DisplayItem(new).under(.clip(rest.region, evenOdd: true)),
            both.under(.clip(.rect(changed), evenOdd: false)),
        ])
    }

    private func pose(gone: Double, side: Double) -> Pose {
        switch style {
        case .fade:
            return Pose(opacity: 1 - gone)
        case .shrink:
            return Pose(scale: 1 - 0.7 * gone, opacity: 1 - 1.6 * gone)
        case .roll(let countsDown):
            let travel: Double = gone * side * (countsDown ? -0.4 : 0.4)
            return Pose(shift: CGPoint(x: 0, y: travel), opacity: 1 - gone, blur: gone * 0.06)
        }
    }

    /// The column over the characters of a single line that have changed or moved.
    @MainActor private func changedArea(of new: DisplayNode) -> CGRect? {
        guard case .text(let before, _) = old.content, case .text(let after, _) = new.content, before.lineCount == 1,
            after.lineCount == 1
        else { return nil }
        let (first, second) = (before.text.runs.map(\.string).joined(), after.text.runs.map(\.string).joined())
        func sharedBytes(_ one: some Sequence<Character>, _ other: some Sequence<Character>) -> Int {
            zip(one, other).prefix { $0 == $1 }.reduce(0) { $0 + $1.0.utf8.count }
        }
        let head = sharedBytes(first, second)
        let tail =
            abs(before.size.width - after.size.width) < 0.5 ? sharedBytes(first.reversed(), second.reversed()) : 0
        let left = head > 0 ? after.caretRect(at: head).minX : -newSize.height
        let right =
            tail > 0
            ? after.caretRect(at: second.utf8.count - tail).minX : max(oldSize.width, newSize.width) + newSize.height
        return right > left ? CGRect(x: left, y: -newSize.height, width: right - left, height: 3 * newSize.height) : nil
    }
}
