import SheenViews

/// An element's text, in offsets that count code points.
extension SemanticElement {
    private var text: String { description.text ?? "" }

    func bounds(ofCharacterAt index: Int) -> CGRect? {
        let offset: Int = text.offset(ofScalar: index)
        guard let start = editor?.caretRect(at: offset) else { return nil }
        let end: CGRect? = editor?.caretRect(at: text.characterBoundary(from: offset, forward: true))
        let isOnOneLine: Bool = end?.minY == start.minY
        return box.transform(asDrawn: true).bounds(of: isOnOneLine ? start.union(end ?? start) : start)
    }

    func offset(at point: CGPoint) -> Int? {
        editor.map { text.scalarCount(before: $0.offset(nearest: box.point(fromWindow: point))) }
    }

    /// A unit runs up to the start of the next, so a word has its space and a line its break.
    func unit(_ unit: TextUnit, at index: Int) -> Range<Int> {
        let offset: Int = text.offset(ofScalar: index)
        let range: Range<Int> =
            switch unit {
            case .character: offset..<text.offset(ofScalar: index + 1)
            case .word: word(at: offset)
            case .line: line(at: offset) ?? paragraph(at: offset)
            case .paragraph: paragraph(at: offset)
            }
        return text.scalarCount(before: range.lowerBound)..<text.scalarCount(before: range.upperBound)
    }

    private func word(at offset: Int) -> Range<Int> {
        let start: Int = text.wordBoundary(from: text.characterBoundary(from: offset, forward: true), forward: false)
        let end: Int = text.wordBoundary(from: start, forward: true)
        let space: Int = text[offsets: end..<text.utf8.count].prefix(while: \.isWhitespace).utf8.count
        return start..<max(end + space, offset)
    }

    private func paragraph(at offset: Int) -> Range<Int> {
        let lineBreak = UInt8(ascii: "\n")
        let start: Int = offset - text.utf8.prefix(offset).reversed().prefix { $0 != lineBreak }.count
        let end: Int = offset + text.utf8.dropFirst(offset).prefix { $0 != lineBreak }.count
        return start..<min(end + 1, text.utf8.count)
    }

    private func line(at offset: Int) -> Range<Int>? {
        guard semantics.states.contains(.multiline), let editor, let caret = editor.caretRect(at: offset) else {
            return nil
        }
        func start(ofLineAt y: CGFloat) -> Int {
            [-1e6, 1e6].map { editor.offset(nearest: CGPoint(x: $0, y: y)) }.min() ?? 0
        }
        let whole: Range<Int> = paragraph(at: offset)
        let next: Int = start(ofLineAt: caret.midY + caret.height)
        return min(
            start(ofLineAt: caret.midY), offset)..<(next > offset ? min(next, whole.upperBound) : whole.upperBound)
    }

    func edit(as request: AccessibleRequest) -> Bool {
        guard let editor, semantics.isEnabled else { return false }
        func bytes(_ range: Range<Int>) -> Range<Int> {
            text.offset(ofScalar: range.lowerBound)..<text.offset(ofScalar: range.upperBound)
        }
        switch request {
        case .select(let range):
            editor.select(from: bytes(range).lowerBound, to: bytes(range).upperBound)
        case .replace(let range, let new):
            editor.replace(bytes(range), with: new)
        case .clipboard(let key, let range):
            editor.select(from: bytes(range).lowerBound, to: bytes(range).upperBound)
            return editor.handle(.key(KeyEvent(.down, key: key, modifiers: .control)), in: box)
        default:
            return false
        }
        return true
    }
}
