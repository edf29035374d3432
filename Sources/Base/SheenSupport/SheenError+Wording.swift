extension SheenError {
    /// A name that is not one of `known`. The message suggests the nearest, or else lists them.
    package init(unknown kind: String, _ name: String, among known: [String]) {
        let advice: String
        if let near = Spelling.suggestion(for: name, among: known) {
            advice = "; did you mean '\(near)'?"
        } else {
            advice = known.isEmpty ? ", nor any other" : "; choose from \(listed(known))"
        }
        self.init("there is no \(kind) '\(name)'\(advice)")
    }
}

/// "1 byte" or "2 bytes".
package func counted(_ count: Int, _ noun: String) -> String {
    "\(count) \(noun)\(count == 1 ? "" : "s")"
}

/// Names for a message, each once, and cut short where there are very many.
package func listed(_ names: [String]) -> String {
    var seen: Set<String> = []
    let distinct = names.filter { seen.insert($0).inserted }
    return distinct.prefix(40).joined(separator: ", ") + (distinct.count > 40 ? " and \(distinct.count - 40) more" : "")
}
