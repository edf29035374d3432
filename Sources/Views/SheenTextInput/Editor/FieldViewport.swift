import SheenViews

/// How far a field's text is scrolled.
struct FieldViewport {
    var offset: CGPoint = .zero
    /// Whether the caret has moved since it was last brought into view.
    var followsCaret: Bool = false

    /// Scrolls no more than it takes to show the caret, and keeps the text in its frame. Returns the offset.
    @discardableResult
    mutating func settle(content: CGSize, in frame: CGSize, caret: CGRect?) -> CGPoint {
        if followsCaret, let caret {
            offset.x = min(max(offset.x, caret.maxX - frame.width), caret.minX)
            offset.y = min(max(offset.y, caret.maxY - frame.height), caret.minY)
        }
        followsCaret = false
        offset.x = max(min(offset.x, content.width - frame.width), 0)
        offset.y = max(min(offset.y, content.height - frame.height), 0)
        return offset
    }
}
