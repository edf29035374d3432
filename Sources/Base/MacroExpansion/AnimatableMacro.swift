/// Writes `animatableData` for a type from its stored variables.
enum AnimatableMacro {
    static func property(for declaration: String) -> String {
        let names: [String] = storedVariables(in: SwiftSource(declaration))
        return """
            public var animatableData: _AnimatableFields {
                get { _AnimatableFields()\(names.map { ".adding(self.\($0))" }.joined()) }
                set { \(names.enumerated().map { "newValue.read(\($0), into: &self.\($1))" }.joined(separator: "; ")) }
            }
            """
    }

    /// Those with an attribute, such as `@State` or `@AnimatableIgnored`, are left out.
    private static func storedVariables(in source: SwiftSource) -> [String] {
        guard let open = source.tokens.firstIndex(where: { $0.text == "{" && $0.depth == 0 }) else { return [] }
        var (names, position): ([String], Int) = ([], open + 1)
        while position < source.tokens.count, source.tokens[position].depth > 0 {
            let end: Int = max(source.endOfStatement(from: position), position + 1)
            let words: [String] = source.tokens[position..<end].filter { $0.depth == 1 }.map(\.text)
            let observes: Bool = source.tokens[position..<end].contains { $0.text == "didSet" || $0.text == "willSet" }
            position = end
            guard let keyword = words.firstIndex(of: "var"), keyword + 1 < words.count,
                !words[..<keyword].contains(where: { $0.hasPrefix("@") || $0 == "static" }),
                !words.contains("{") || words.contains("=") || observes
            else { continue }
            names.append(words[keyword + 1])
        }
        return names
    }
}
