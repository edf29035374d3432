import CoreGraphics

/// The part of ``Semantics`` that few views have.
package enum SemanticDetail {
    case range(SemanticRange)
    /// What is read after the label and the value.
    case content(label: String, value: String, isImportant: Bool)
    /// A fact that only a client interprets.
    case attribute(name: String, value: String)
    /// Where a tap activates the view, given its size.
    case activationPoint((CGSize) -> CGPoint)
    /// Views that are never shown, whose buttons are actions of this one.
    case actionSource(Box, category: String?)
    /// Views with the same key belong together.
    case relation(Relation, key: AnyHashable)
    case speech(SpeechStyle)

    package enum Relation: Sendable {
        case label, labelled, linked, rotorEntry
    }
}

/// A number between two bounds.
package struct SemanticRange {
    package let value: Double
    package let bounds: ClosedRange<Double>
    /// 0 where any value will do.
    package let step: Double
    /// `nil` for a value that is only shown.
    package let set: (@MainActor (Double) -> Void)?

    package init(
        _ value: Double, in bounds: ClosedRange<Double> = 0...1, step: Double = 0,
        set: (@MainActor (Double) -> Void)? = nil
    ) {
        self.value = value
        self.bounds = bounds
        self.step = step
        self.set = set
    }
}

/// How a text is pronounced. A screen reader takes only words, so the words are changed.
package struct SpeechStyle: OptionSet, Hashable, Sendable {
    package let rawValue: UInt8

    package init(rawValue: UInt8) {
        self.rawValue = rawValue
    }

    package static var spellsOut: SpeechStyle { SpeechStyle(rawValue: 1) }
    package static var namesPunctuation: SpeechStyle { SpeechStyle(rawValue: 2) }

    package func applied(to text: String) -> String {
        guard !isEmpty else { return text }
        let pieces: [String] = text.map { character in
            if contains(.namesPunctuation), character.isPunctuation,
                let name = character.unicodeScalars.first?.properties.name
            {
                return " \(name.lowercased()) "
            }
            return contains(.spellsOut) ? " \(character) " : String(character)
        }
        return pieces.joined().split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }
}

/// The responder of a view that edits text. Offsets count UTF-8 bytes of what is shown, so a password stays hidden.
@MainActor
package protocol TextAccess: Responder {
    var shownText: String { get }
    var shownSelection: (anchor: Int, head: Int) { get }

    func select(from anchor: Int, to head: Int)
    func replace(_ range: Range<Int>, with text: String)
    /// In the box's space.
    func caretRect(at offset: Int) -> CGRect?
    func offset(nearest point: CGPoint) -> Int
}
