extension CommandTable {
    var help: String {
        """
        \(summary)

        Usage: \(program) COMMAND [OPTIONS]

        Commands:
        \(columns(commands.map { ($0.name, $0.summary) }))

        Options:
        \(columns([("-h, --help", "Show this help; after a command, that command's"), ("--version", "Show the version")]))

        Example:
          \(commands.first?.examples.first ?? program)
        """
    }
}

extension Command {
    func help(program: String) -> String {
        let rows = (options + [.help]).map { option in
            let value = option.value.map { " \($0)\(option.isRepeatable ? " ..." : "")" } ?? ""
            return (option.names.joined(separator: ", ") + value, option.help)
        }
        let usage = [program, name, operand?.usage, options.isEmpty ? nil : "[OPTIONS]"].compactMap { $0 }
        let sections = [
            summary + ".",
            details,
            "Usage: " + usage.joined(separator: " "),
            "Options:\n" + columns(rows),
            (examples.count == 1 ? "Example:" : "Examples:") + examples.map { "\n  \($0)" }.joined(),
        ]
        return sections.filter { !$0.isEmpty }.joined(separator: "\n\n")
    }
}

extension Operand {
    fileprivate var usage: String {
        let text = count.upperBound > 1 ? name + "..." : name
        return count.lowerBound == 0 ? "[\(text)]" : text
    }
}

/// Indented rows whose second parts line up.
func columns(_ rows: [(String, String)]) -> String {
    let width = rows.map(\.0.count).max() ?? 0
    return rows.map { "  \($0)\(String(repeating: " ", count: width - $0.count + 2))\($1)" }.joined(separator: "\n")
}
