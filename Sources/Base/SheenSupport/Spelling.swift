/// Finds what a misspelt name probably meant.
package enum Spelling {
    /// The nearest candidate, when it is near enough to be a slip. Ties go to the first in alphabetical order.
    package static func suggestion(for name: String, among candidates: some Sequence<String>) -> String? {
        let wanted = Array(name.lowercased().utf8)
        let limit = max(1, (wanted.count + 1) / 3)
        return
            candidates
            .filter { $0 != name && abs($0.utf8.count - wanted.count) <= limit }
            .map { (distance: distance(wanted, Array($0.lowercased().utf8)), name: $0) }
            .filter { $0.distance <= limit }
            .min { $0 < $1 }?.name
    }

    /// Edit distance, in which swapping two neighbours counts as one edit.
    private static func distance(_ a: [UInt8], _ b: [UInt8]) -> Int {
        var twoBack: [Int] = []
        var previous = Array(0...b.count)
        for i in a.indices {
            var row = [i + 1]
            for j in b.indices {
                var best = min(previous[j + 1] + 1, row[j] + 1, previous[j] + (a[i] == b[j] ? 0 : 1))
                if i > 0, j > 0, a[i] == b[j - 1], a[i - 1] == b[j] { best = min(best, twoBack[j - 1] + 1) }
                row.append(best)
            }
            (twoBack, previous) = (previous, row)
        }
        return previous[b.count]
    }
}
