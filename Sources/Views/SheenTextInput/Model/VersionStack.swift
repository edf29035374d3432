import SheenViews

/// Versions of a text, the last in first out. Only the top is kept whole, so a long text has a small history.
struct VersionStack {
    struct Version {
        var text: String
        var selection: SelectedRange
    }

    /// What turns the text of the version above into this one's.
    private struct Patch {
        var range: Range<Int>
        var bytes: [UInt8]
        var selection: SelectedRange
    }

    private static let limit: Int = 200

    private var top: Version?
    private var patches: [Patch] = []

    var isEmpty: Bool { top == nil }

    mutating func push(_ version: Version) {
        if let top {
            let change = TextDifference(from: version.text, to: top.text)
            patches.append(
                Patch(range: change.old, bytes: Array(top.text.bytes(in: change.new)), selection: top.selection))
        }
        if patches.count == Self.limit { patches.removeFirst() }
        top = version
    }

    mutating func pop() -> Version? {
        guard let popped = top else { return nil }
        top = patches.popLast().map { patch in
            var bytes: [UInt8] = Array(popped.text.utf8)
            bytes.replaceSubrange(patch.range, with: patch.bytes)
            return Version(text: String(decoding: bytes, as: UTF8.self), selection: patch.selection)
        }
        return popped
    }
}
