/// Glyphs at one level of Unicode's bidirectional algorithm, where odd levels run from right to left.
struct DirectedRun {
    let level: Int
    /// From left to right.
    var glyphs: [ShapedGlyph] = []

    /// Rule L2: from the highest level down to 1, each stretch of runs at that level or above is reversed.
    static func fromLeftToRight(_ inOrderOfText: [DirectedRun]) -> [DirectedRun] {
        var runs: [DirectedRun] = inOrderOfText
        for level in stride(from: runs.map(\.level).max() ?? 0, through: 1, by: -1) {
            var end: Int = 0
            while let start = runs[end...].firstIndex(where: { $0.level >= level }) {
                end = runs[start...].firstIndex { $0.level < level } ?? runs.count
                runs[start..<end].reverse()
            }
        }
        return runs
    }
}
