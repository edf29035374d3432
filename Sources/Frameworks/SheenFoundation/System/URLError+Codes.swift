import SheenSupport

extension URLError.Code {
    /// As on Apple's systems, it cannot fail. But here the codes are an enum, so any other is `unknown`, with a warning.
    @_disfavoredOverload
    public init(rawValue: Int) {
        let known: Self? = Self.known(rawValue)
        if known == nil { Log.warnOnce("URLError has no code \(rawValue) on Linux, so it is 'unknown'") }
        self = known ?? .unknown
    }
}

extension RawRepresentable {
    fileprivate static func known(_ rawValue: RawValue) -> Self? { Self(rawValue: rawValue) }
}
