/// Turns `@Entry var name: Type = value` into a key type, and accessors that go through it.
struct EntryMacro {
    private static let keyProtocols: [String: String] = [
        "EnvironmentValues": "EnvironmentKey", "Transaction": "TransactionKey", "ContainerValues": "ContainerValueKey",
        "FocusedValues": "FocusedValueKey",
    ]

    private let keyName: String
    private let keyProtocol: String
    private let type: String?
    private let defaultValue: String

    init(_ declaration: String, in context: String?) throws(MacroError) {
        let container: [String] = SwiftSource(context ?? "").tokens.map(\.text).drop { $0 != "extension" }.prefix {
            $0 != "{"
        }
        guard let keyProtocol = container.lazy.compactMap({ Self.keyProtocols[$0] }).first else {
            throw MacroError(
                "@Entry belongs in an extension of EnvironmentValues, Transaction, ContainerValues or FocusedValues")
        }
        let source = SwiftSource(declaration)
        let tokens: [SwiftSource.Token] = source.tokens
        guard let keyword = tokens.firstIndex(where: { $0.depth == 0 && $0.text == "var" }), keyword + 2 < tokens.count
        else {
            throw MacroError("@Entry needs a 'var' with a type or a default value")
        }
        let end: Int = tokens.last?.text == ";" ? tokens.count - 1 : tokens.count
        let equals: Int? = tokens[keyword...].firstIndex { $0.depth == 0 && $0.text == "=" }
        let typeEnd: Int = equals ?? end
        self.keyProtocol = keyProtocol
        keyName = "__Key_" + tokens[keyword + 1].text.filter { $0 != "`" }
        type = tokens[keyword + 2].text == ":" ? source.text(ofTokens: min(keyword + 3, typeEnd)..<typeEnd) : nil
        let isOptional: Bool = tokens[typeEnd - 1].text.hasSuffix("?") || type?.hasPrefix("Optional<") == true
        guard equals != nil || isOptional else {
            throw MacroError("@Entry needs a default value, unless its type is optional")
        }
        defaultValue = equals.map { source.text(ofTokens: min($0 + 1, end)..<end) } ?? "nil"
    }

    var accessors: String {
        """
        get { self[\(keyName).self] }
        set { self[\(keyName).self] = newValue }
        """
    }

    /// The default is stored, so that an object is made once and views do not see it change.
    var key: String {
        let member: String =
            if keyProtocol == "FocusedValueKey", let type {
                "typealias Value = \(type.hasSuffix("?") ? type.dropLast() : type.dropFirst("Optional<".count).dropLast())"
            } else {
                "nonisolated(unsafe) static var defaultValue\(type.map { ": " + $0 } ?? "") = \(defaultValue)"
            }
        return "private struct \(keyName): \(keyProtocol) {\n    \(member)\n}"
    }
}
