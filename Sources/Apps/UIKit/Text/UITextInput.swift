import SheenTextInput
import SheenViews

/// A place between two characters.
public final class UITextPosition: NSObject {
    /// In UTF-16.
    let offset: Int

    init(_ offset: Int) { self.offset = offset }

    public override var hash: Int { offset }

    public override func isEqual(_ object: Any?) -> Bool { (object as? UITextPosition)?.offset == offset }
}

/// The characters between two places.
public final class UITextRange: NSObject {
    // Its ends.
    public let start: UITextPosition
    public let end: UITextPosition

    init(_ range: Range<Int>) {
        start = UITextPosition(range.lowerBound)
        end = UITextPosition(range.upperBound)
    }

    /// Whether it is a caret.
    public var isEmpty: Bool { start.offset == end.offset }
}

/// A view whose text has a selection.
@MainActor @preconcurrency
public protocol UITextInput: UIView, UITextInputTraits {
    var _text: String { get }
    var _selection: Range<Int>? { get set }
}

extension UITextInput {
    /// The place before the text.
    public var beginningOfDocument: UITextPosition { UITextPosition(0) }
    /// The place after the text.
    public var endOfDocument: UITextPosition { UITextPosition(_text.utf16.count) }

    /// What is selected. Until it is set or the user moves it, the caret is at the end.
    public var selectedTextRange: UITextRange? {
        get { UITextRange(selectedOffsets) }
        set {
            _selection = newValue.map { $0.start.offset..<$0.end.offset }
            faceDidChange()
        }
    }

    /// The range between two places, in either order.
    public func textRange(from fromPosition: UITextPosition, to toPosition: UITextPosition) -> UITextRange? {
        UITextRange(min(fromPosition.offset, toPosition.offset)..<max(fromPosition.offset, toPosition.offset))
    }

    /// The place some UTF-16 units on; `nil` beyond the text.
    public func position(from position: UITextPosition, offset: Int) -> UITextPosition? {
        (-position.offset..._text.utf16.count - position.offset).contains(offset)
            ? UITextPosition(position.offset + offset) : nil
    }

    /// The UTF-16 units between two places.
    public func offset(from: UITextPosition, to toPosition: UITextPosition) -> Int { toPosition.offset - from.offset }

    /// The characters in a range.
    public func text(in range: UITextRange) -> String? {
        indices(of: range.start.offset..<range.end.offset).map { String(_text[$0]) }
    }

    /// Selects all the text.
    public func selectAll(_ sender: Any?) { selectedTextRange = UITextRange(0..<_text.utf16.count) }

    var selectedOffsets: Range<Int> {
        let length: Int = _text.utf16.count
        return _selection?.clamped(to: 0..<length) ?? length..<length
    }

    var selectionBinding: Binding<TextSelection?> {
        Binding { [weak self] in
            guard let self, _selection != nil else { return nil }
            return indices(of: selectedOffsets).map(TextSelection.init(range:))
        } set: { [weak self] new in
            guard let self, case .selection(let range) = new?.indices, range.upperBound <= _text.endIndex else {
                return
            }
            _selection = Range(NSRange(range, in: _text))
        }
    }

    private func indices(of offsets: Range<Int>) -> Range<String.Index>? { Range(NSRange(offsets), in: _text) }
}

extension UITextField: UITextInput {
    public var _text: String { text ?? "" }
}

extension UITextView: UITextInput {
    public var _text: String { text ?? "" }

    /// What is selected, in UTF-16.
    public var selectedRange: NSRange {
        get { NSRange(selectedOffsets) }
        set { selectedTextRange = Range(newValue).map(UITextRange.init) }
    }
}
