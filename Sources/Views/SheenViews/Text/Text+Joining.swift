import SheenSupport

extension Text {
    /// Reading a text recurses through those within it, and has to fit a thread's stack.
    private static let deepest: Int = 1000

    /// One text after the other, each with its own attributes.
    public static func + (lhs: Text, rhs: Text) -> Text {
        // Joining to the shallower half keeps the tree of any number of texts balanced.
        if let (first, second) = lhs.halves, max(second.depth, rhs.depth) < first.depth {
            return Text(joining: first, second + rhs)
        }
        if let (first, second) = rhs.halves, max(lhs.depth, first.depth) < second.depth {
            return Text(joining: lhs + first, second)
        }
        return !lhs.checkDepth() ? lhs : !rhs.checkDepth() ? rhs : Text(joining: lhs, rhs)
    }

    private init(joining first: Text, _ second: Text) {
        self.init(storage: .joined(first, second, depth: max(first.depth, second.depth) + 1))
    }

    /// Whether it can go into another text. If not, it says why.
    func checkDepth() -> Bool {
        if depth < Self.deepest { return true }
        Log.warnOnce(
            "texts are nested more than \(Self.deepest) deep, so some are left out. "
                + "Join them with +, which has no limit, and style the parts before they are joined")
        return false
    }

    /// The parts of a joined text that has no attributes of its own.
    private var halves: (Text, Text)? {
        guard case .joined(let first, let second, _) = storage, attributes == TextAttributes() else { return nil }
        return (first, second)
    }

    private var depth: Int {
        switch storage {
        case .joined(_, _, let depth):
            depth
        case .localized(let key), .localizedElsewhere(let key, _, _):
            key.segments.reduce(0) { if case .text(let text) = $1 { max($0, text.depth + 1) } else { $0 } }
        case .labelled(let shown, _, _):
            shown.depth + 1
        default:
            0
        }
    }
}
