import SheenViews

/// A model's text as a field shows it: with unfinished input, or as bullets.
struct ShownText {
    private static let bullet: String = "•"

    let string: String
    /// Where the input method's text lies in `string`.
    let markedRange: Range<Int>
    let selection: SelectedRange
    /// The hidden text of a secure field.
    private let secret: String?

    init(_ model: EditingModel, isSecure: Bool) {
        var text = model.text
        var (anchor, head, marked) = (model.selection.anchor, model.selection.head, 0..<0)
        if let composition = model.composition {
            text.insert(contentsOf: composition.text, at: text.characterIndex(at: head))
            marked = head..<head + composition.text.utf8.count
            head += composition.caret
            anchor = head
        }
        func shown(_ offset: Int) -> Int {
            isSecure ? text[offsets: 0..<offset].count * Self.bullet.utf8.count : offset
        }
        secret = isSecure ? text : nil
        selection = SelectedRange(anchor: shown(anchor), head: shown(head))
        markedRange = shown(marked.lowerBound)..<shown(marked.upperBound)
        string = isSecure ? Self.masking(text) : model.allowsLineBreaks ? text : Self.onOneLine(text)
    }

    static func masking(_ text: String) -> String { String(repeating: bullet, count: text.count) }

    /// The model's offset for one in `string`, when nothing is being composed.
    func modelOffset(_ offset: Int) -> Int {
        secret?.prefix(max(offset, 0) / Self.bullet.utf8.count).utf8.count ?? offset
    }

    /// A space for each byte of a line break keeps the offsets.
    private static func onOneLine(_ text: String) -> String {
        text.map { $0.isNewline ? String(repeating: " ", count: $0.utf8.count) : String($0) }.joined()
    }
}
