// Foundation's own formatting knows no plurals. These overloads take a narrower type, so the compiler prefers them; with
// Foundation's very signatures they would be ambiguous in a file that also imports it.

/// A number or a string that fills a placeholder in a format.
public protocol _FormatValue: CVarArg {}

extension String: _FormatValue {}
extension Int: _FormatValue {}
extension Int8: _FormatValue {}
extension Int16: _FormatValue {}
extension Int32: _FormatValue {}
extension Int64: _FormatValue {}
extension UInt: _FormatValue {}
extension UInt8: _FormatValue {}
extension UInt16: _FormatValue {}
extension UInt32: _FormatValue {}
extension UInt64: _FormatValue {}
extension Float: _FormatValue {}
extension Double: _FormatValue {}
extension CGFloat: _FormatValue {}

extension String {
    /// Fills in a format in the user's locale. One from `NSLocalizedString` takes the plural forms that suit.
    public static func localizedStringWithFormat(_ format: String, _ arguments: any _FormatValue...) -> String {
        String(filling: format, locale: .current, arguments: arguments)
    }

    /// Fills in a format. One from `NSLocalizedString` takes the plural forms that suit.
    public init(format: String, _ arguments: any _FormatValue...) {
        self.init(filling: format, locale: nil, arguments: arguments)
    }

    /// Fills in a format, with numbers as a locale writes them.
    public init(format: String, locale: Locale?, _ arguments: any _FormatValue...) {
        self.init(filling: format, locale: locale, arguments: arguments)
    }

    private init(filling format: String, locale: Locale?, arguments: [any CVarArg]) {
        guard let translation = PluralFormats.translation(behind: format) else {
            self.init(format: format, locale: locale, arguments: arguments)
            return
        }
        // A form may leave its number out, and C's list of arguments cannot skip one. So each is formatted alone.
        let pattern = FormatPattern(translation.format(for: arguments.map(FormatArgument.init)))
        self = pattern.filled(with: arguments) { argument, specifier in
            argument is String || specifier.hasSuffix("@")
                ? "\(argument)" : String(format: specifier, locale: locale, arguments: [argument])
        }
    }
}
