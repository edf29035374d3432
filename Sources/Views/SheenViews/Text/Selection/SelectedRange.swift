/// A selection, or a caret when its ends meet, in UTF-8 offsets.
package struct SelectedRange: Equatable, Sendable {
    /// The end that stays when the selection is extended.
    package var anchor: Int
    /// The end that moves.
    package var head: Int

    package init(anchor: Int, head: Int) {
        self.anchor = anchor
        self.head = head
    }

    package init(caret: Int) {
        self.init(anchor: caret, head: caret)
    }

    package var range: Range<Int> { min(anchor, head)..<max(anchor, head) }
    package var isEmpty: Bool { anchor == head }
}

/// Selects with the mouse: by characters, by words after a double click, and by paragraphs after a triple click.
@MainActor
package final class SelectionRecognizer: Recognizer {
    package let precedence: GesturePrecedence = .normal
    private let text: String
    private let offset: (CGPoint) -> Int
    private let select: (SelectedRange) -> Void
    private var origin: Range<Int>?
    private var clickCount: Int = 1

    /// `offset` finds the character at a point of the window. A selection grows from `anchor`, if there is one.
    package init(
        text: String, anchor: Int?, offset: @escaping (CGPoint) -> Int, select: @escaping (SelectedRange) -> Void
    ) {
        self.text = text
        self.offset = offset
        self.select = select
        origin = anchor.map { $0..<$0 }
    }

    package func receive(_ event: PointerEvent, in arena: GestureArena) {
        guard event.phase != .up else { return }
        if event.phase == .down {
            clickCount = event.clickCount
            arena.claim(self)
        }
        let position = offset(event.position)
        let unit =
            clickCount > 2
            ? text.paragraph(around: position) : clickCount == 2 ? text.word(around: position) : position..<position
        let origin = origin ?? unit
        self.origin = origin
        select(
            unit.lowerBound < origin.lowerBound
                ? SelectedRange(anchor: origin.upperBound, head: unit.lowerBound)
                : SelectedRange(anchor: origin.lowerBound, head: max(unit.upperBound, origin.upperBound)))
    }

    package func win() {}

    package func lose() {}
}

extension EnvironmentValues {
    /// The colour of the caret and of focus rings: the tint, if that is a plain colour.
    package var caretColor: RGBA { TintShapeStyle()._resolveStyle(in: self).color ?? Color.accentColor.rgba(in: self) }

    /// The colour behind selected text.
    package var selectionColor: RGBA { caretColor.opacity(colorScheme == .dark ? 0.42 : 0.24) }
}

extension EventModifiers {
    /// Whether the key that starts editing commands is down: Ctrl as on Linux, or Command as on a Mac.
    package var holdsCommandKey: Bool { !isDisjoint(with: [.control, .command]) }
}
