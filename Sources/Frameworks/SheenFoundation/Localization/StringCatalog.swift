/// The JSON of an `.xcstrings` file.
struct StringCatalog: Decodable {
    struct Item: Decodable {
        let localizations: [String: Node]?
    }

    struct Unit: Decodable {
        let value: String
    }

    struct Node: Decodable {
        let stringUnit: Unit?
        let variations: [String: [String: Node]]?
        let substitutions: [String: Node]?
        let argNum: UInt8?
        let formatSpecifier: String?
    }

    let sourceLanguage: String
    let strings: [String: Item]

    /// An item's translations, by language.
    func translations(of item: Item) -> [String: Translation] {
        let nodes: [String: Node] = item.localizations ?? [:]
        let names = PlaceholderNames(source: nodes[sourceLanguage]?.formats ?? [])
        return nodes.compactMapValues { $0.translation(substitutions: nil, names: names) }
    }
}

extension StringCatalog.Node {
    /// Every format that stands for the whole string. The fullest, which is `other`, comes first.
    fileprivate var formats: [String] {
        let cases = (variations ?? [:]).values.joined().sorted {
            ($0.key == "other" ? "" : $0.key) < ($1.key == "other" ? "" : $1.key)
        }
        return (stringUnit.map { [$0.value] } ?? []) + cases.flatMap(\.value.formats)
    }

    fileprivate func translation(substitutions outer: [String: Self]?, names: PlaceholderNames) -> Translation? {
        let substitutions: [String: Self] = substitutions ?? outer ?? [:]
        if let devices = variations?["device"] {
            let node: Self? = devices["iphone"] ?? devices["other"] ?? devices["mac"]
            return node?.translation(substitutions: substitutions, names: names)
        }
        let plurals: [String: Translation.Plural] = substitutions.compactMapValues { $0.plural(names: names) }
        if let whole = plural(names: names) { return Translation(varying: whole, plurals: plurals) }
        return stringUnit.map { Translation(format: names.numbering($0.value), plurals: plurals) }
    }

    private func plural(names: PlaceholderNames) -> Translation.Plural? {
        let forms: [String: String]? = variations?["plural"]?.compactMapValues { node in
            node.stringUnit.map { names.numbering($0.value.replacing("%arg", with: "%" + (formatSpecifier ?? "lld"))) }
        }
        return forms.map { Translation.Plural(argument: argNum.map { Int($0) - 1 }, forms: $0) }
    }
}

/// The names that a catalogue gives to placeholders, as in `%(count)lld` and `%1$(name)@`.
///
/// They label the arguments of generated symbols. Xcode leaves only positions in the formats that an app gets.
private struct PlaceholderNames {
    private var positions: [Substring: Int] = [:]

    private static var placeholder: Regex<(Substring, Substring?, Substring?)> {
        /%%|%(?:(\d+)\$)?(?:\((\w+)\))?/
    }

    /// `source` holds the string's formats in the language that it was written in.
    init(source: [String]) {
        for format in source where Self.mayHaveNames(format) {
            var turn: Int = 0
            var seen: Set<Substring> = []
            for match in format.matches(of: Self.placeholder) where match.0 != "%%" {
                if let name = match.2, !seen.insert(name).inserted { continue }
                turn += 1
                if let name = match.2, positions[name] == nil { positions[name] = match.1.flatMap { Int($0) } ?? turn }
            }
        }
    }

    func numbering(_ format: String) -> String {
        guard Self.mayHaveNames(format) else { return format }
        return format.replacing(Self.placeholder) { match in
            guard let name = match.2 else { return String(match.0) }
            return (match.1.flatMap { Int($0) } ?? positions[name]).map { "%\($0)$" } ?? "%"
        }
    }

    private static func mayHaveNames(_ format: String) -> Bool { format.contains("%(") || format.contains("$(") }
}
