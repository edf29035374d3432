/// What Linux's Foundation refuses to enumerate.
public struct _WordEnumerationOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let byWords: Self = Self(rawValue: 3)
    public static let reverse: Self = Self(rawValue: 1 << 8)
    public static let substringNotRequired: Self = Self(rawValue: 1 << 9)
    public static let localized: Self = Self(rawValue: 1 << 10)
}

extension String {
    /// Calls `body` with each word, by Unicode's rules, its range, and its range with what follows it.
    @_disfavoredOverload
    public func enumerateSubstrings(
        in range: some RangeExpression<Index>, options: _WordEnumerationOptions,
        _ body: (String?, Range<Index>, Range<Index>, inout Bool) -> Void
    ) {
        let part: Substring = self[range]
        let pieces: [Range<Index>] = part.ranges(of: /(?s).+?\b/)
        let words: [Range<Index>] = pieces.filter { part[$0].contains { $0.isLetter || $0.isNumber } }
        let ends: [Index] = words.dropFirst().map(\.lowerBound) + [part.endIndex]
        var stops: Bool = false
        for number in options.contains(.reverse) ? words.indices.reversed() : Array(words.indices) where !stops {
            let word: Range<Index> = words[number]
            let start: Index = number == 0 ? part.startIndex : word.lowerBound
            body(options.contains(.substringNotRequired) ? nil : String(self[word]), word, start..<ends[number], &stops)
        }
    }
}
