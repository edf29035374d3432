import SourceFacts

/// What one of the compiler's messages says is missing.
struct Diagnosis {
    let message: String
    let cause: Omission.Cause
    /// Whether it names something that does not exist. Any other error may be only the echo of such a one.
    let isDefinite: Bool
    /// Whether the code is valid, but needs a value that has been left out.
    let needsStoppedValue: Bool

    /// `earlier` tells a name that has been left out from one that was never there.
    init(_ message: String, earlier: [Omission]) {
        self.message = message
        if let mark = message.firstRange(of: Fault.stopMark) {
            let text: Substring = message[mark.upperBound...]
            cause = Omission.Cause(
                String(text.firstRange(of: " [#").map { text[..<$0.lowerBound] } ?? text), isIndirect: true)
            isDefinite = true
            needsStoppedValue = true
            return
        }
        needsStoppedValue = false
        let missing: String? = Self.missingName(in: message)
        isDefinite = missing != nil
        let subject: String = missing?.split(separator: ".").last.map { String($0.drop { "$@#".contains($0) }) } ?? ""
        let quoted: [Substring] = message.matches(of: /'_?(\w+)/).map(\.1)
        let source: Omission? = earlier.last { omission in
            guard [.declaration, .argument].contains(omission.kind), let name = omission.name else { return false }
            if missing != nil { return name == subject || "_" + name == subject }
            return quoted.contains { $0 == name || $0 == omission.owner ?? "" }
        }
        // A placeholder lacks the modifiers of the view that it stands for.
        let isOfPlaceholder: Bool = message.contains(Placeholder.viewType)
        let own: String = isOfPlaceholder && missing != nil ? subject : missing ?? message
        cause = Omission.Cause(source?.cause.text ?? own, isIndirect: source != nil || isOfPlaceholder)
    }

    init(following cause: Omission.Cause) {
        message = ""
        self.cause = Omission.Cause(cause.text, isIndirect: true)
        isDefinite = true
        needsStoppedValue = false
    }

    /// Whether it says that a view has no such modifier.
    var lacksModifier: Bool { message.contains(/^value of type '(some View|Text|Image)' has no member/) }

    /// The protocol that it says a type does not conform to.
    var unmetProtocol: String? { message.firstMatch(of: /does not conform to protocol '(\w+)'/).map { String($0.1) } }

    private static func missingName(in message: String) -> String? {
        if let match = message.firstMatch(of: /^(?:cannot find(?: type)?|no such module) '([^']+)'/) {
            return String(match.1)
        }
        if let match = message.firstMatch(of: /^unknown attribute '([^']+)'/) { return "@" + match.1 }
        if let match = message.firstMatch(of: /^no macro named '([^']+)'/) { return "#" + match.1 }
        if let match = message.firstMatch(of: /^'(\w+)' is not a member type of \w+ '(?:\w+\.)*(\w+)/) {
            return "\(match.2).\(match.1)"
        }
        if let match = message.firstMatch(
            of: /type '(?:some |any )?([\w.]+)[^']*'.* has no (?:dynamic )?member '(\w+)'/)
        {
            return "\(match.1).\(match.2)"
        }
        return message.firstMatch(of: /^'([^']+)' is unavailable/).map { String($0.1) }
    }
}
