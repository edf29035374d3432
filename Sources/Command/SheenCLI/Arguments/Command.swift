/// One command: what it takes, how its help reads, and what it does.
struct Command: Sendable {
    var name: String
    /// One line, with no full stop.
    var summary: String
    /// What the help says after the summary.
    var details: String = ""
    var operand: Operand?
    var options: [Option] = []
    /// Whole command lines.
    var examples: [String]
    /// A ``UsageError`` ends the program with status 2, an ``ExitStatus`` with its own, and any other error with 1.
    var run: @MainActor @Sendable (Arguments) throws -> Void
}

/// The words of a command line that are not options.
struct Operand: Sendable {
    /// As help shows it, such as `FILE.metal`.
    var name: String
    var count: ClosedRange<Int> = 1...1
    var completion: Completion = .file
}

/// A flag, or an option with a value.
struct Option: Hashable, Sendable {
    /// With their dashes, the main one last: `["-o", "--output"]`.
    let names: [String]
    /// What help calls the value; `nil` for a flag.
    let value: String?
    let completion: Completion
    let isRepeatable: Bool
    let help: String

    init(
        _ names: String..., value: String? = nil, completion: Completion = .nothing, isRepeatable: Bool = false,
        help: String
    ) {
        self.names = names
        self.value = value
        self.completion = completion
        self.isRepeatable = isRepeatable
        self.help = help
    }

    var name: String { names.last ?? "" }

    static let help: Option = Option("-h", "--help", help: "Show this help")
}

/// What a shell offers for a value.
enum Completion: Hashable, Sendable {
    case nothing, file, folder
    case words([String])
}

/// A command line that makes no sense, whatever the files hold.
struct UsageError: Error, Equatable, CustomStringConvertible {
    let description: String

    init(_ description: String) {
        self.description = description
    }
}

/// Ends a command that has already said what went wrong.
struct ExitStatus: Error {
    let code: Int32

    static let failure: ExitStatus = ExitStatus(code: 1)
}
