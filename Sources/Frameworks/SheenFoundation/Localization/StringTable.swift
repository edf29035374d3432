import Synchronization

/// The translations in one table of a bundle, from `.xcstrings`, `.strings` and `.stringsdict` files.
package struct StringTable: Sendable {
    private static let cache: Mutex<[URL: StringTable]> = Mutex([:])

    /// Entries by language, as in `pt-br`, and then by key.
    var entries: [String: [String: Translation]] = [:]
    var sourceLanguage: String = "en"

    package var isEmpty: Bool { entries.isEmpty }

    /// The tags of the languages that it has, its source language among them.
    package var languages: [String] { Set(entries.keys).union([sourceLanguage]).subtracting(["base"]).sorted() }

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

    /// Has every table read again, since the files have changed.
    package static func forget() { cache.withLock { $0 = [:] } }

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
        translation(for: key, languages: languages)?.format(for: arguments)
    }

    func translation(for key: String, languages: [String] = userLanguages) -> Translation? {
        guard !entries.isEmpty else { return nil }
        let best: String? = languages.lazy.compactMap(availableLanguage).first
        return [best ?? sourceLanguage, sourceLanguage, "base"].lazy.compactMap { entries[$0]?[key] }.first
    }

    /// The language that the table's strings come out in.
    package func language(for languages: [String] = userLanguages) -> Locale.Language {
        Locale.Language(identifier: languages.lazy.compactMap(availableLanguage).first ?? sourceLanguage)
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
