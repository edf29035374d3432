/// A place in a source file. Lines and columns count from 1.
package struct SourcePosition: Hashable, Sendable {
    package var file: String
    package var line: Int
    package var column: Int
}

/// A message about the user's source, in clang's format.
package struct Diagnostic: Hashable, Sendable, CustomStringConvertible {
    package enum Severity: String, Sendable {
        case error, warning, note
    }

    package var severity: Severity
    package var message: String
    package var position: SourcePosition
    /// The text of the line at `position`; empty when there is none, as for an unreadable file.
    package var sourceLine: String
    package var notes: [Diagnostic] = []

    /// `file:line:column: error: message`, the line, a caret, and then the notes.
    package var description: String {
        var lines = ["\(position.file):\(position.line):\(position.column): \(severity.rawValue): \(message)"]
        if !sourceLine.isEmpty {
            let indent = sourceLine.prefix(max(0, position.column - 1)).map { $0 == "\t" ? "\t" : " " }
            lines += [sourceLine, indent.joined() + "^"]
        }
        return (lines + notes.map(\.description)).joined(separator: "\n")
    }
}

/// Why an entry point cannot be translated.
package struct CompileError: Error, CustomStringConvertible {
    package var diagnostics: [Diagnostic]

    package var description: String { diagnostics.map(\.description).joined(separator: "\n") }
}
