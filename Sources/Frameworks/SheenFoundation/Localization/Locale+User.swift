extension Locale {
    /// The locale of the user's first language.
    package static let user: Locale = Locale(
        identifier: StringTable.userLanguages.first { $0 != "C" && $0 != "POSIX" } ?? "en_US")
}
