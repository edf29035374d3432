/// Turns `#Preview` into a type that conforms to `_PreviewRegistry`, by which it is found at run time.
enum PreviewMacro {
    static func expand(_ syntax: Syntax, discriminator: String) throws(MacroError) -> String {
        let source = SwiftSource(syntax.source)
        guard let start = source.tokens.firstIndex(where: { $0.text == "#Preview" }) else {
            throw MacroError("expected #Preview { ... }")
        }
        // The compiler accepts a name that the macro has not declared only in this mangled form.
        return """
            struct \(discriminator)15PreviewRegistryfMu_: _PreviewRegistry {
                nonisolated static var fileID: String { \(syntax.location.fileID.debugDescription) }
                nonisolated static var line: Int { \(syntax.location.line + source.lineCount(before: start)) }
                @MainActor static var preview: _Preview {
                    _Preview\(try arguments(in: source, from: start + 1))
                }
            }
            """
    }

    /// The arguments as written, except that `@Previewable` variables become properties of a view around the rest.
    private static func arguments(in source: SwiftSource, from start: Int) throws(MacroError) -> String {
        let tokens: [SwiftSource.Token] = source.tokens
        guard let marked = tokens.firstIndex(where: { $0.text == "@Previewable" }) else {
            return source.text(ofTokens: start..<tokens.count)
        }
        guard let open = tokens[start..<marked].lastIndex(where: { $0.text == "{" && $0.depth < tokens[marked].depth }),
            tokens[start..<open].allSatisfy({ $0.text != "{" || $0.depth >= tokens[open].depth }),
            let close = tokens.lastIndex(where: { $0.text == "}" }), close > marked
        else { throw MacroError("@Previewable belongs at the top level of a #Preview's body") }
        var (properties, statements): ([String], [String]) = ([], [])
        var position: Int = open + 1
        // Past the last variable the body is copied whole, whatever syntax it holds.
        while position < close, tokens[position..<close].contains(where: { $0.text == "@Previewable" }) {
            let end: Int = min(max(source.endOfStatement(from: position), position + 1), close)
            if let attribute = tokens[position..<end].firstIndex(where: { $0.text == "@Previewable" }) {
                properties.append(
                    source.text(ofTokens: position..<attribute) + " " + source.text(ofTokens: attribute + 1..<end))
            } else {
                statements.append(source.text(ofTokens: position..<end))
            }
            position = end
        }
        statements.append(source.text(ofTokens: position..<close))
        return """
            \(source.text(ofTokens: start..<open + 1))
            struct _Previewed: _PreviewContent {
            \(properties.joined(separator: "\n"))
            var body: some View {
            \(statements.joined(separator: "\n"))
            }
            }
            return _Previewed()
            \(source.text(ofTokens: close..<tokens.count))
            """
    }
}
