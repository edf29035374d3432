import SheenSupport

extension CaseIterable where Self: RawRepresentable<String> {
    /// The words that stand for the cases on a command line.
    static var words: [String] { allCases.map(\.rawValue) }

    /// The case that `word` stands for. `kind` is what a message calls one.
    static func named(_ word: String, kind: String) throws(UsageError) -> Self {
        guard let value = Self(rawValue: word) else {
            throw UsageError(SheenError(unknown: kind, word, among: words).description)
        }
        return value
    }
}
