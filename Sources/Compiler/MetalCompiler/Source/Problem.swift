/// A byte of a file or, when negative, a token that a macro produced. ``SourceMap`` tells which.
struct Location: Hashable {
    var raw: Int32

    func advanced(by bytes: Int) -> Location { raw < 0 ? self : Location(raw: raw + Int32(bytes)) }
}

/// A diagnostic whose line has not been looked up. Most are dropped unseen, while overloads are tried.
struct Problem: Error, Hashable {
    enum Kind {
        case error, warning
        /// An error that no other overload can mend.
        case limit
        /// Valid Metal that cannot run here. It is reported only for the entry points that need it.
        case refusal
    }

    struct Note: Hashable {
        var message: String
        var location: Location
    }

    var kind: Kind = .error
    var message: String
    var location: Location
    var notes: [Note] = []

    init(_ message: String, at location: Location, kind: Kind = .error) {
        self.message = message
        self.location = location
        self.kind = kind
    }

    /// The passes throw nothing but problems.
    init(_ error: any Error) {
        self = error as? Problem ?? Problem("\(error)", at: Location(raw: 0))
    }

    static func unsupported(_ feature: String, at location: Location) -> Problem {
        Problem("Sheen does not support \(feature)", at: location, kind: .refusal)
    }

    static func limit(_ subject: String, _ limit: Int, at location: Location) -> Problem {
        Problem("\(subject) exceeds the limit of \(limit)", at: location, kind: .limit)
    }

    func noting(_ message: String, at location: Location) -> Problem {
        var copy = self
        copy.notes.append(Note(message: message, location: location))
        return copy
    }
}
