import SheenSupport
import SourceFacts

/// What the compiler has printed, in its `llvm` style.
struct CompilerMessages {
    /// By the path of the file.
    private(set) var faults: [String: [Fault]] = [:]

    /// An error elsewhere, as in a macro's expansion, counts for the first of its notes that is in one of `sources`.
    init(_ text: String, sources: Set<String>) {
        var unplaced: String?
        for line in text.split(whereSeparator: \.isNewline) where !line.hasPrefix(" ") {
            guard let match = line.wholeMatch(of: /(.+?):(\d+):(\d+): (error|warning|note): (.*)/) else { continue }
            let (path, message) = (String(match.1), String(match.5))
            if match.4 != "note" { unplaced = match.4 == "error" || message.contains(Fault.stopMark) ? message : nil }
            guard let message = unplaced, sources.contains(path), let row = Int(match.2), let column = Int(match.3)
            else { continue }
            let fault = Fault(line: row, column: column, message: message)
            if faults[path]?.contains(fault) != true { faults[path, default: []].append(fault) }
            unplaced = nil
        }
    }

    /// Forgets the expressions that the compiler has given up on, and tells whether there were any.
    mutating func removeTimeouts() -> Bool {
        let others: [String: [Fault]] = faults.mapValues { $0.filter { !$0.message.contains("in reasonable time") } }
        defer { faults = others.filter { !$0.value.isEmpty } }
        return others != faults
    }

    /// Whether a value of one of Swift's basic types is given where another is declared.
    var hasPlainMismatch: Bool {
        let basic: Set<Substring> = ["Bool", "Double", "Int", "String"]
        return faults.values.joined().contains { fault in
            guard
                let match = fault.message.wholeMatch(
                    of: /cannot (?:convert|assign) value of type '(\w+)' to (?:specified )?type '(\w+)'/)
            else { return false }
            return basic.isSuperset(of: [match.1, match.2])
        }
    }

    /// Whether the variables and functions that are not found are all slips for some of `words`. Where a type is
    /// missing too, they may be its members.
    func hasSlip(among words: Set<String>) -> Bool {
        let unknown = Set(
            faults.values.joined().compactMap {
                $0.message.firstMatch(of: /^cannot find '([a-z][A-Za-z]{3,})' in/).map { String($0.1) }
            })
        let lacksType: Bool = faults.values.joined().contains {
            $0.message.hasPrefix("cannot find type") || $0.message.contains("is unavailable")
        }
        return !unknown.isEmpty && !lacksType
            && unknown.allSatisfy {
                Spelling.suggestion(for: $0, among: words.filter { $0.first?.isLowercase == true }.subtracting(unknown))
                    != nil
            }
    }
}
