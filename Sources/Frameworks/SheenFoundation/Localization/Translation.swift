/// One string in one language: a format, in which `%#@name@` stands for whichever form of a plural suits the count.
struct Translation: Hashable {
    struct Plural: Hashable {
        /// Which argument is counted, from zero; when `nil`, the one that its place in the format gives.
        var argument: Int?
        /// Formats by category: `one`, `few`, `other` and so on.
        var forms: [String: String]
    }

    /// A form may name further plurals, but not for ever.
    private static let depthLimit: Int = 4

    private let format: String
    private let plurals: [String: Plural]
    /// The forms of a string that varies as a whole. They go by its first integer.
    private var whole: Plural?
    /// Whose rules choose the forms.
    var language: String = "en"

    init(format: String, plurals: [String: Plural] = [:]) {
        self.format = format
        self.plurals = plurals
    }

    init(varying whole: Plural, plurals: [String: Plural]) {
        self.init(format: "", plurals: plurals)
        self.whole = whole
    }

    var hasPlurals: Bool { whole != nil || !plurals.isEmpty }

    /// The format with the forms that suit `arguments`. A plural that has no argument takes its form `other`.
    func format(for arguments: [FormatArgument]) -> String {
        guard hasPlurals else { return format }
        let count: FormatArgument? = arguments.first { if case .integer = $0 { true } else { false } }
        let chosen: String = whole?.form(for: count, language: language) ?? format
        if plurals.isEmpty { return chosen }
        return FormatPattern(pieces: pieces(of: chosen, firstIndex: 0, arguments: arguments, depth: 0)).format
    }

    private func pieces(of format: String, firstIndex: Int, arguments: [FormatArgument], depth: Int)
        -> [FormatPattern.Piece]
    {
        FormatPattern(format, firstIndex: firstIndex).pieces.flatMap { piece -> [FormatPattern.Piece] in
            guard case .argument(let place, let specifier) = piece, specifier.hasPrefix("%#@"),
                let plural = plurals[String(specifier.dropFirst(3).dropLast())], depth < Self.depthLimit
            else { return [piece] }
            let index: Int = plural.argument ?? place
            let form: String = plural.form(
                for: arguments.indices.contains(index) ? arguments[index] : nil, language: language)
            return pieces(of: form, firstIndex: index, arguments: arguments, depth: depth + 1)
        }
    }
}

extension Translation.Plural {
    fileprivate func form(for argument: FormatArgument?, language: String) -> String {
        guard case .integer(let count) = argument else { return forms["other"] ?? "" }
        let category: String = Self.category(of: count.magnitude, language: language.prefix { $0 != "-" })
        return (count == 0 ? forms["zero"] : nil) ?? forms[category] ?? forms["other"] ?? ""
    }

    /// Unicode's plural rules for whole numbers. Languages that are not named count as English does.
    private static func category(of count: UInt, language: Substring) -> String {
        let (units, lastTwo) = (count % 10, count % 100)
        let isFew: Bool = (2...4).contains(units) && !(12...14).contains(lastTwo)
        let endsInOne: Bool = units == 1 && lastTwo != 11
        switch language {
        case "ja", "ko", "zh", "th", "vi", "id", "ms": return "other"
        case "fr", "pt", "hi", "fa", "bn", "gu", "kn", "pa": return count <= 1 ? "one" : "other"
        case "ru", "uk", "be": return endsInOne ? "one" : isFew ? "few" : "many"
        case "hr", "sr", "bs": return endsInOne ? "one" : isFew ? "few" : "other"
        case "pl": return count == 1 ? "one" : isFew ? "few" : "many"
        case "cs", "sk": return count == 1 ? "one" : (2...4).contains(count) ? "few" : "other"
        case "ro": return count == 1 ? "one" : count == 0 || (1...19).contains(lastTwo) ? "few" : "other"
        case "is", "mk": return endsInOne ? "one" : "other"
        case "lt": return units == 0 || (11...19).contains(lastTwo) ? "other" : units == 1 ? "one" : "few"
        case "lv": return units == 0 || (11...19).contains(lastTwo) ? "zero" : units == 1 ? "one" : "other"
        case "sl": return lastTwo < 5 ? ["other", "one", "two", "few", "few"][Int(lastTwo)] : "other"
        case "he": return count == 1 ? "one" : count == 2 ? "two" : "other"
        case "ar":
            if count <= 2 { return ["zero", "one", "two"][Int(count)] }
            return lastTwo > 10 ? "many" : lastTwo > 2 ? "few" : "other"
        default: return count == 1 ? "one" : "other"
        }
    }
}
