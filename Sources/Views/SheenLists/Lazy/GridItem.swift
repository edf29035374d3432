import SheenControls

/// A column of a vertical grid, or a row of a horizontal one.
public struct GridItem: Sendable {
    /// How an item shares the grid's breadth.
    public enum Size: Sendable {
        case fixed(CGFloat)
        /// An equal share of what fixed items leave, within limits.
        case flexible(minimum: CGFloat = 10, maximum: CGFloat = .infinity)
        /// As many columns as fit in one flexible share.
        case adaptive(minimum: CGFloat, maximum: CGFloat = .infinity)
    }

    public var size: Size
    /// The gap to the next item; `nil` is the standard one.
    public var spacing: CGFloat?
    /// Where views lie in their cells; `nil` follows the grid.
    public var alignment: Alignment?

    /// By default a flexible item, at least 10 points broad and 8 from the next.
    public init(_ size: Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil) {
        self.size = size
        self.spacing = spacing
        self.alignment = alignment
    }

    fileprivate var gap: CGFloat { spacing?.finiteOrZero ?? ViewSpacing.standardDistance }

    fileprivate var fixedBreadth: CGFloat? {
        if case .fixed(let value) = size { max(0, value.finiteOrZero) } else { nil }
    }

    /// The columns that the item makes of its share.
    fileprivate func columns(in share: CGFloat) -> (count: Int, breadth: CGFloat) {
        switch size {
        case .fixed:
            return (1, fixedBreadth ?? 0)
        case .flexible(let minimum, let maximum):
            return (1, max(min(share, maximum), minimum.finiteOrZero, 0))
        case .adaptive(let minimum, let maximum):
            let fitting = (share + gap) / max(minimum.finiteOrZero + gap, 1)
            let count = fitting.rounded(.down).clamped(to: 1...1000)
            return (Int(count), max(0, min((share + gap) / count - gap, maximum)))
        }
    }
}

/// Where one column's cells lie across a lazy container.
struct Track {
    var start: CGFloat = 0
    /// `nil` when nothing limits it.
    var breadth: CGFloat?
    var alignment: Alignment?
}

extension [GridItem] {
    /// The columns for a breadth, from zero.
    func tracks(in breadth: CGFloat) -> [Track] {
        var room = breadth - dropLast().reduce(0) { $0 + $1.gap } - compactMap(\.fixedBreadth).reduce(0, +)
        var sharing = count { $0.fixedBreadth == nil }
        var (tracks, position): ([Track], CGFloat) = ([], 0)
        for item in self {
            let (count, own) = item.columns(in: Swift.max(0, room) / CGFloat(Swift.max(sharing, 1)))
            let start = position
            for _ in 0..<count {
                tracks.append(Track(start: position, breadth: own, alignment: item.alignment))
                position += own + item.gap
            }
            guard item.fixedBreadth == nil else { continue }
            room -= position - start - item.gap
            sharing -= 1
        }
        return tracks
    }
}
