import SheenSupport
import SourceFacts

extension Omission {
    /// As in "A.swift:3: the modifier 'tint' is left out, for lack of View.tint".
    func sentence(below folder: String) -> String {
        let quoted: String = name.map { " '\($0)'" } ?? ""
        let what: String =
            switch kind {
            case .import: "the import of\(quoted) is dropped"
            case .view: "the view\(quoted) is a placeholder"
            case .function: "the function\(quoted) is skipped"
            case .value: "the value of\(quoted) is missing, and what needs it stops"
            case .conformance: "the conformance to\(quoted) is dropped"
            case .statement: "a statement is skipped"
            case .modifier, .argument, .attribute, .declaration: "the \(kind.rawValue)\(quoted) is left out"
            }
        let why: String =
            kind == .import ? "" : cause.isName ? ", for lack of \(cause.text)" : ": \(cause.text)"
        return "\(place(below: folder)): \(what)\(why)"
    }

    func place(below folder: String) -> String { "\(path.trimmingPrefix(folder + "/")):\(line)" }
}

extension [Omission] {
    /// Says all that a partial build has left out.
    func report(below folder: String) {
        guard !isEmpty else { return Log.writeToStandardError("Nothing had to be left out.") }
        let lines: [String] = sorted { ($0.path, $0.line) < ($1.path, $1.line) }.map {
            "\n  " + $0.sentence(below: folder)
        }
        Log.writeToStandardError(
            "This is a partial build, which leaves out \(counted(count, "thing")):" + lines.joined())
    }
}
