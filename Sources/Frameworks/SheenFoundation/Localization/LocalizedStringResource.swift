/// A string that is looked up only when it is shown.
public struct LocalizedStringResource: Equatable, Sendable, ExpressibleByStringInterpolation, CustomStringConvertible {
    /// Where the translations are.
    public enum BundleDescription: Equatable, Sendable {
        /// In the app's bundle.
        case main
        /// In the bundle of a class.
        case forClass(AnyClass)
        /// In the bundle at a URL.
        case atURL(URL)

        var bundle: Bundle? {
            switch self {
            case .main: Bundle.main
            case .forClass(let type): Bundle(for: type)
            case .atURL(let url): Bundle(url: url)
            }
        }

        /// Whether both name the same bundle.
        public static func == (left: Self, right: Self) -> Bool { left.bundle?.bundleURL == right.bundle?.bundleURL }
    }

    /// The key to look up.
    public let key: String
    /// The text when there is no translation, and the arguments.
    public let defaultValue: String.LocalizationValue
    /// The table's name; `Localizable` when `nil`.
    public let table: String?
    /// The locale, which also chooses the language unless it is the current one.
    public var locale: Locale
    /// Where the translations are.
    public let bundle: BundleDescription

    /// Creates a resource whose key is its text.
    public init(
        _ keyAndValue: String.LocalizationValue, table: String? = nil, locale: Locale = .current,
        bundle: BundleDescription = .main, comment: StaticString? = nil
    ) {
        (key, defaultValue, self.table, self.locale, self.bundle) = (
            keyAndValue.key, keyAndValue, table, locale, bundle
        )
    }

    /// Creates a resource whose key is its text, in a bundle.
    @_disfavoredOverload public init(
        _ keyAndValue: String.LocalizationValue, table: String? = nil, locale: Locale = .current, bundle: Bundle,
        comment: StaticString? = nil
    ) {
        self.init(keyAndValue, table: table, locale: locale, bundle: .atURL(bundle.bundleURL))
    }

    /// Creates a resource whose key is not its text.
    public init(
        _ key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil, locale: Locale = .current,
        bundle: BundleDescription = .main, comment: StaticString? = nil
    ) {
        (self.key, self.defaultValue) = (key.description, defaultValue)
        (self.table, self.locale, self.bundle) = (table, locale, bundle)
    }

    /// Creates a resource whose key is not its text, in a bundle.
    @_disfavoredOverload public init(
        _ key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil, locale: Locale = .current,
        bundle: Bundle, comment: StaticString? = nil
    ) {
        self.init(key, defaultValue: defaultValue, table: table, locale: locale, bundle: .atURL(bundle.bundleURL))
    }

    public init(stringLiteral value: String) { self.init(String.LocalizationValue(value)) }

    public init(stringInterpolation: String.LocalizationValue.StringInterpolation) {
        self.init(String.LocalizationValue(stringInterpolation: stringInterpolation))
    }

    /// The translated text.
    public var description: String { defaultValue.filling(format(in: locale), locale: locale) }

    /// The translation for a locale, with its placeholders still in it.
    package func format(in locale: Locale) -> String {
        let languages: [String] = locale == .current ? StringTable.userLanguages : [locale.identifier]
        return defaultValue.format(for: key, in: .named(table, in: bundle.bundle), languages: languages)
    }
}
