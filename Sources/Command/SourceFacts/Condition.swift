/// The condition of an `#if`. Its value is true, false, or `nil` where that cannot be told before compiling.
package indirect enum Condition: Codable, Sendable {
    /// What is known of a build.
    package struct Context {
        package let platform: Platform
        /// Those that are set; `nil` if that is not known yet.
        package let flags: Set<String>?
        /// Whether a module exists; `nil` if that is not known yet.
        package let canImport: (String) -> Bool?

        package init(
            platform: Platform, flags: Set<String>? = nil, canImport: @escaping (String) -> Bool? = { _ in nil }
        ) {
            self.platform = platform
            self.flags = flags
            self.canImport = canImport
        }
    }

    case system(SourceFacts.SystemTest)
    case flag(String)
    case canImport(String)
    case constant(Bool?)
    case not(Condition)
    case all([Condition])

    package static func any(_ conditions: [Condition]) -> Condition { .not(.all(conditions.map(not))) }

    package func value(in context: Context) -> Bool? {
        switch self {
        case .system(let test): return test.holds(for: context.platform)
        case .flag(let name): return context.flags?.contains(name)
        case .canImport(let module): return context.canImport(module)
        case .constant(let value): return value
        case .not(let inner): return inner.value(in: context).map(!)
        case .all(let parts):
            let values: [Bool?] = parts.map { $0.value(in: context) }
            return values.contains(false) ? false : values.contains(nil) ? nil : true
        }
    }
}
