import Synchronization

/// The translations in one table of a bundle, from `.xcstrings`, `.strings` and `.stringsdict` files.
package struct StringTable: Sendable {
    /// A format, in which `%#@name@` stands for whichever form of a plural suits the count.
    struct Entry {
        var format: String
        var plurals: [String: Plural] = [:]
    }

    struct Plural {
        /// Which argument is counted, from zero; when `nil`, the first integer.
        var argument: Int?
        /// Formats by category: `one`, `few`, `other` and so on.
        var forms: [String: String]
    }

    private static let cache: Mutex<[URL: StringTable]> = Mutex([:])

    /// Entries by language, as in `pt-br`, and then by key.
    var entries: [String: [String: Entry]] = [:]
    var sourceLanguage: String = "en"

    package var isEmpty: Bool { entries.isEmpty }

    /// The table called `name`, which is read once. A bundle that lacks it gives an empty table.
    package static func named(_ name: String?, in bundle: Bundle?) -> StringTable {
        let bundle: Bundle = bundle ?? .main
        return named(name, inFolder: bundle.resourceURL ?? bundle.bundleURL)
    }

    static func named(_ name: String?, inFolder folder: URL) -> StringTable {
        let name: String = name ?? "Localizable"
        return cache.withLock { cache in
            let key: URL = folder.appendingPathComponent(name)
            let table: StringTable = cache[key] ?? StringTable(name: name, folder: folder)
            cache[key] = table
            return table
        }
    }

    /// The user's languages, best first, from the environment as `gettext` reads it.
    package static let userLanguages: [String] = {
        let environment: [String: String] = ProcessInfo.processInfo.environment
        let settings: [String] = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].compactMap { environment[$0] }
        return (settings.first { !$0.isEmpty } ?? "").split(separator: ":").map { String($0.prefix { $0 != "." }) }
    }()

    /// The format for `key`, in the first of `languages` that the table has and otherwise in its source language.
    package func format(for key: String, arguments: [FormatArgument] = [], languages: [String] = userLanguages)
        -> String?
    {
        guard !entries.isEmpty else { return nil }
        let best: String? = languages.lazy.compactMap(availableLanguage).first
        for language in [best ?? sourceLanguage, sourceLanguage, "base"] {
            guard let entry = entries[language]?[key] else { continue }
            return entry.plurals.reduce(entry.format) { format, variable in
                let form: String = variable.value.form(for: arguments, language: language)
                return format.replacing("%#@\(variable.key)@", with: form)
            }
        }
        return nil
    }

    private func availableLanguage(for wanted: String) -> String? {
        let name: String = Self.normalized(wanted)
        let code = String(name.prefix { $0 != "-" })
        let script: String = Locale.Language(identifier: name).script?.identifier.lowercased() ?? ""
        let candidates: [String] =
            [name, "\(code)-\(script)", code] + entries.keys.filter { $0.hasPrefix(code + "-") }.sorted()
        return candidates.first { entries[$0] != nil || $0 == sourceLanguage }
    }

    static func normalized(_ language: String) -> String { language.lowercased().replacing("_", with: "-") }
}

extension StringTable.Plural {
    fileprivate func form(for arguments: [FormatArgument], language: String) -> String {
        let candidates: ArraySlice<FormatArgument> = arguments.dropFirst(max(argument ?? 0, 0))
        for case .integer(let count) in candidates {
            let category: String = Self.category(of: count.magnitude, language: language.prefix { $0 != "-" })
            if let form = (count == 0 ? forms["zero"] : nil) ?? forms[category] { return form }
            break
        }
        return forms["other"] ?? ""
    }

    /// Unicode's plural rules for whole numbers. Languages that are not named count as English does.
    private static func category(of count: UInt, language: Substring) -> String {
        let (units, lastTwo) = (count % 10, count % 100)
        let isFew: Bool = (2...4).contains(units) && !(12...14).contains(lastTwo)
        let endsInOne: Bool = units == 1 && lastTwo != 11
        switch language {
        case "ja", "ko", "zh", "th", "vi", "id", "ms": return "other"
        case "fr", "pt", "hi", "fa", "bn", "gu", "kn", "pa": return count <= 1 ? "one" : "other"
        case "ru", "uk", "be": return endsInOne ? "one" : isFew ? "few" : "many"
        case "hr", "sr", "bs": return endsInOne ? "one" : isFew ? "few" : "other"
        case "pl": return count == 1 ? "one" : isFew ? "few" : "many"
        case "cs", "sk": return count == 1 ? "one" : (2...4).contains(count) ? "few" : "other"
        case "ro": return count == 1 ? "one" : count == 0 || (1...19).contains(lastTwo) ? "few" : "other"
        case "is", "mk": return endsInOne ? "one" : "other"
        case "lt": return units == 0 || (11...19).contains(lastTwo) ? "other" : units == 1 ? "one" : "few"
        case "lv": return units == 0 || (11...19).contains(lastTwo) ? "zero" : units == 1 ? "one" : "other"
        case "sl": return lastTwo < 5 ? ["other", "one", "two", "few", "few"][Int(lastTwo)] : "other"
        case "he": return count == 1 ? "one" : count == 2 ? "two" : "other"
        case "ar":
            if count <= 2 { return ["zero", "one", "two"][Int(count)] }
            return lastTwo > 10 ? "many" : lastTwo > 2 ? "few" : "other"
        default: return count == 1 ? "one" : "other"
        }
    }
}
