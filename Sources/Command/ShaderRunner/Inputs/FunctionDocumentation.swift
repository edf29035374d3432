import Foundation

/// What the comment above a function says about each parameter, in DocC's or Doxygen's style.
struct FunctionDocumentation {
    private(set) var parameters: [String: String] = [:]

    /// `line` is where the function is declared, counting from 1.
    init(source: String, line: Int) {
        let lines = source.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).prefix(max(line - 1, 0))
        let comment = lines.reversed().lazy.map { $0.trimmingCharacters(in: .whitespaces) }
            .drop { $0.hasPrefix("[[") && $0.last != ";" && $0.last != "}" }
            .prefix { $0.hasPrefix("/") || $0.hasPrefix("*") }
        var current: String?
        for line in Array(comment).reversed() {
            let text = line.trimmingCharacters(in: CharacterSet(charactersIn: "/*! \t"))
            if let (name, description) = Self.parameter(in: text) {
                current = name
                parameters[name] = description
            } else if let name = current, let first = text.first, !"-@\\".contains(first) {
                parameters[name, default: ""] += " " + text
            } else {
                current = nil
            }
        }
    }

    /// Reads `- Parameter name: text`, `- name: text` and `@param name text`.
    private static func parameter(in line: String) -> (String, String)? {
        var words = line.split(separator: " ")[...]
        guard let marker = words.popFirst(), ["-", "@param", "\\param"].contains(marker) else { return nil }
        if words.first?.lowercased() == "parameter" { words.removeFirst() }
        guard let name = words.popFirst(), marker != "-" || name.hasSuffix(":") else { return nil }
        return (String(name.prefix { $0 != ":" }), words.joined(separator: " "))
    }
}
