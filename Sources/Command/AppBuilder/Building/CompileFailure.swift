import Foundation

/// Some of the user's code does not compile. The compiler's messages have been printed.
struct CompileFailure: Error, CustomStringConvertible {
    private static let shownLimit: Int = 5

    let description: String
    let messages: String

    /// The first errors, one to a line, each with the name of its file.
    var summary: String {
        var seen: Set<String> = []
        let plain: String = messages.replacing(/\u{1B}(\[[0-9;]*m|\]8;;[^\u{1B}]*\u{1B}\\)/, with: "")
        let errors: [String] = plain.matches(of: #/(?m)^(?:/.*/)?([^/\n]+:\d+):\d+: error: (.*)$/#)
            .map { "\($0.1): \($0.2)" }.filter { seen.insert($0).inserted }
        let rest: [String] = errors.count > Self.shownLimit ? ["and \(errors.count - Self.shownLimit) more"] : []
        return errors.isEmpty ? description : (errors.prefix(Self.shownLimit) + rest).joined(separator: "\n")
    }
}
