import Synchronization

/// The strings that `NSLocalizedString` has returned for translations with plurals.
///
/// On Apple's systems such a string carries its forms with it, until it is changed. So these are told by their storage
/// and not by their text, which another string may share.
struct PluralFormats {
    private static let shared: Mutex<PluralFormats> = Mutex(PluralFormats())

    /// Holding the strings keeps their addresses from being used again.
    private var strings: [Translation: String] = [:]
    private var translations: [UInt: Translation] = [:]

    /// A format that reads as the forms `other` do, and that ``translation(behind:)`` knows.
    static func string(for translation: Translation) -> String {
        shared.withLock { formats in
            if let known = formats.strings[translation] { return known }
            // A short string would otherwise have no storage of its own.
            var string: String = ""
            string.reserveCapacity(64)
            string += translation.format(for: [])
            formats.strings[translation] = string
            if let address = address(of: string) { formats.translations[address] = translation }
            return string
        }
    }

    static func translation(behind format: String) -> Translation? {
        address(of: format).flatMap { address in shared.withLock { $0.translations[address] } }
    }

    private static func address(of string: String) -> UInt? {
        string.utf8.withContiguousStorageIfAvailable { UInt(bitPattern: $0.baseAddress) }
    }
}
