/// Joins items as a language does, as in "a, b, and c".
open class ListFormatter: Formatter {
    /// The language and region.
    open var locale: Locale = .autoupdatingCurrent
    /// Writes each item; its description is used when `nil`.
    open var itemFormatter: Formatter?

    /// Joins strings in the current locale.
    open class func localizedString(byJoining strings: [String]) -> String { strings.formatted(.list(type: .and)) }

    /// Joins items.
    open func string(from items: [Any]) -> String? {
        items.map { itemFormatter?.string(for: $0) ?? "\($0)" }.formatted(.list(type: .and).locale(locale))
    }

    /// Joins the items of an array.
    open override func string(for obj: Any?) -> String? { (obj as? [Any]).flatMap(string(from:)) }
}
