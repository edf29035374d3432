import CoreGraphics

/// Finds or builds the drawing for a name, which is a base followed by variants: `bell.slash.circle.fill`.
struct SymbolComposer {
    /// On the grid.
    var lineWidth: CGFloat

    private static let synonyms: [Substring: String] = ["leading": "left", "trailing": "right", "filled": "fill"]

    func drawing(named name: String) -> Drawing? {
        let isWellFormed: Bool = name.allSatisfy { $0.isASCII && ($0.isLowercase || $0.isNumber || $0 == ".") }
        var words: [String] = name.split(separator: ".").map { Self.synonyms[$0] ?? String($0) }
        guard isWellFormed, words.count <= 12 else { return nil }
        if let first = words.first, first.hasPrefix("arrow") || first == "chevron" {
            words = words.map { $0 == "forward" ? "right" : $0 == "backward" ? "left" : $0 }
        }
        return drawing(words)
    }

    func drawing(_ words: [String]) -> Drawing? {
        if let listed = listed(words.joined(separator: ".")) { return listed }
        if let badged = badged(words) ?? halved(words) { return badged }
        return words.last == "fill" ? drawing(words.dropLast(), isFilled: true) : drawing(words, isFilled: false)
    }

    func drawing(_ words: [String], isFilled: Bool) -> Drawing? {
        guard let last = words.last else { return nil }
        if let listed = listed(words.joined(separator: "."), isFilled: isFilled) { return listed }
        let base: [String] = words.dropLast()
        if let frame = Frame.all[last], let framed = framed(base, in: frame, named: last, isFilled: isFilled) {
            return framed
        }
        if last == "slash", let plain = drawing(base, isFilled: isFilled) { return slashed(plain) }
        // Many icons have the same name in both sets. Failing that, a symbol's family is nearer than a placeholder.
        return icon(words.joined(separator: "-"), isFilled: isFilled) ?? drawing(base, isFilled: isFilled)
    }

    /// What the tables give for exactly this name.
    private func listed(_ name: String, isFilled: Bool = false) -> Drawing? {
        if let shape = BasicShape.all[name] { return shape.drawing(lineWidth: isFilled ? nil : lineWidth) }
        if let figure = LineFigure.all[name] { return figure.drawing(lineWidth: lineWidth, isFilled: isFilled) }
        guard let entry = SymbolNames.entries[name] else { return nil }
        let transform: CGAffineTransform = SVGIcon.transform(entry.transform)
        let scaled = SymbolComposer(lineWidth: lineWidth / hypot(transform.a, transform.b))
        let source: Drawing? =
            entry.source.hasPrefix("=")
            ? scaled.drawing(
                entry.source.dropFirst().split(separator: ".").map(String.init) + (isFilled ? ["fill"] : []))
            : scaled.icon(entry.source, isFilled: isFilled)
        return source?.applying(transform)
    }

    private func icon(_ name: String, isFilled: Bool) -> Drawing? {
        let filled: Drawing? = isFilled ? IconLibrary.drawing(named: name + "-fill", lineWidth: lineWidth) : nil
        return filled ?? IconLibrary.drawing(named: name, lineWidth: lineWidth)
    }
}

extension SymbolComposer {
    init(weight: Int) {
        lineWidth = 1.3 + CGFloat(weight - 400) * 0.002
    }
}
