/// The keys that the on-screen keyboard shows.
struct KeyboardLayout {
    enum Page {
        case letters, numbers, signs
    }

    enum Function: Hashable {
        case text(String)
        case page(Page)
        case shift, backspace, enter, hide, blank
    }

    struct Key {
        let function: Function
        /// In widths of a letter's key.
        var width: Double = 1
    }

    let rows: [[Key]]

    init(_ type: UIKeyboardType, page: Page, decimalSeparator: String) {
        switch type {
        case .numberPad, .asciiCapableNumberPad: rows = Self.pad(extra: [.blank, .blank])
        case .decimalPad: rows = Self.pad(extra: [.text(decimalSeparator), .blank])
        case .phonePad: rows = Self.pad(extra: [.text("+"), .text("#")], corner: .text("*"))
        default: rows = Self.upperRows(of: page) + [Self.bottomRow(for: type, page: page)]
        }
    }

    /// The page that a field starts on.
    static func firstPage(for type: UIKeyboardType) -> Page { type == .numbersAndPunctuation ? .numbers : .letters }

    private static func keys(_ characters: String, width: Double = 1) -> [Key] {
        characters.map { Key(function: .text(String($0)), width: width) }
    }

    /// Unlike a phone's, a pad has Return and a key that hides it: a kiosk's app may give no other way on.
    private static func pad(extra: [Function], corner: Function = .blank) -> [[Key]] {
        [
            keys("123") + [Key(function: .backspace)], keys("456") + [Key(function: .enter)],
            keys("789") + [Key(function: corner)],
            [Key(function: extra[0])] + keys("0") + [Key(function: extra[1]), Key(function: .hide)],
        ]
    }

    private static func upperRows(of page: Page) -> [[Key]] {
        let backspace = Key(function: .backspace, width: 1.5)
        let margin = Key(function: .blank, width: 0.5)
        let marks: [Key] = keys(".,?!'", width: 1.4) + [backspace]
        return switch page {
        case .letters:
            [
                keys("qwertyuiop"), [margin] + keys("asdfghjkl") + [margin],
                [Key(function: .shift, width: 1.5)] + keys("zxcvbnm") + [backspace],
            ]
        case .numbers: [keys("1234567890"), keys("-/:;()$&@\""), [Key(function: .page(.signs), width: 1.5)] + marks]
        case .signs: [keys("[]{}#%^*+="), keys("_\\|~<>€£¥`"), [Key(function: .page(.numbers), width: 1.5)] + marks]
        }
    }

    private static func bottomRow(for type: UIKeyboardType, page: Page) -> [Key] {
        let extra: [Key] =
            switch type {
            case .emailAddress: keys("@.")
            case .URL: keys("./") + [Key(function: .text(".com"), width: 1.5)]
            case .twitter: keys("@#")
            case .webSearch: keys(".")
            default: []
            }
        let space = Key(function: .text(" "), width: 5.5 - extra.map(\.width).reduce(0, +))
        return [Key(function: .page(page == .letters ? .numbers : .letters), width: 1.5), space] + extra
            + [Key(function: .enter, width: 2), Key(function: .hide)]
    }
}
