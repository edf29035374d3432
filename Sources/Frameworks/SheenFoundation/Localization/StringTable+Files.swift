import SheenSupport

extension StringTable {
    init(name: String, folder: URL) {
        self.init()
        let contents: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
        let folders: [(language: String, url: URL)] = contents.sorted().filter { $0.hasSuffix(".lproj") }.map {
            (Self.normalized(String($0.dropLast(".lproj".count))), folder.appendingPathComponent($0))
        }
        for (language, url) in [("base", folder)] + folders {
            Self.read(url.appendingPathComponent(name + ".strings")) { data in
                for (key, format) in try Self.strings(in: data) {
                    entries[language, default: [:]][key] = Entry(format: format)
                }
            }
            Self.read(url.appendingPathComponent(name + ".stringsdict")) { try addPlurals($0, language: language) }
        }
        Self.read(folder.appendingPathComponent(name + ".xcstrings")) { try addCatalog($0) }
    }

    private static func read(_ file: URL, _ parse: (Data) throws -> Void) {
        guard FileManager.default.fileExists(atPath: file.path) else { return }
        do {
            try parse(Data(contentsOf: file))
        } catch {
            Log.warnOnce("\(file.path): the translations cannot be read: \(error.localizedDescription)")
        }
    }

    private static func strings(in data: Data) throws -> [String: String] {
        guard !data.isEmpty else { return [:] }
        let isWide: Bool = data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF])
        let text: String? = isWide ? String(data: data, encoding: .utf16) : nil
        let list: Any = try PropertyListSerialization.propertyList(
            from: text.map { Data($0.utf8) } ?? data, format: nil)
        guard let strings = list as? [String: String] else {
            throw SheenError("expected lines of \"key\" = \"value\";")
        }
        return strings
    }

    private mutating func addPlurals(_ data: Data, language: String) throws {
        let list: Any = try PropertyListSerialization.propertyList(from: data, format: nil)
        for (key, fields) in list as? [String: [String: Any]] ?? [:] {
            guard var format = fields["NSStringLocalizedFormatKey"] as? String else { continue }
            var plurals: [String: Plural] = [:]
            // A variable takes an argument like any other placeholder, by its number or else by its turn.
            let placeholders = format.replacing("%%", with: "").matches(of: /%(?:(\d+)\$)?(?:#@(\w+)@)?/)
            for (turn, match) in placeholders.enumerated() {
                guard let name = match.2.map(String.init), let forms = fields[name] as? [String: String] else {
                    continue
                }
                plurals[name] = Plural(argument: match.1.flatMap { Int($0) }.map { $0 - 1 } ?? turn, forms: forms)
                format = format.replacing(match.0, with: "%#@\(name)@")
            }
            entries[language, default: [:]][key] = Entry(format: format, plurals: plurals)
        }
    }

    private mutating func addCatalog(_ data: Data) throws {
        let catalog: Catalog = try JSONDecoder().decode(Catalog.self, from: data)
        sourceLanguage = Self.normalized(catalog.sourceLanguage)
        for (key, item) in catalog.strings {
            for (language, node) in item.localizations ?? [:] {
                entries[Self.normalized(language), default: [:]][key] = node.entry
            }
        }
    }
}

/// The JSON of an `.xcstrings` file.
private struct Catalog: Decodable {
    struct Item: Decodable {
        let localizations: [String: Node]?
    }

    struct Unit: Decodable {
        let value: String
    }

    struct Node: Decodable {
        let stringUnit: Unit?
        let variations: [String: [String: Node]]?
        let substitutions: [String: Node]?
        let argNum: UInt8?
        let formatSpecifier: String?

        var plural: StringTable.Plural? {
            let placeholder: String = "%" + (argNum.map { "\($0)$" } ?? "") + (formatSpecifier ?? "lld")
            let forms = variations?["plural"]?.compactMapValues {
                $0.stringUnit?.value.replacing("%arg", with: placeholder)
            }
            return forms.map { StringTable.Plural(argument: argNum.map { Int($0) - 1 }, forms: $0) }
        }

        var entry: StringTable.Entry? {
            if let plural { return StringTable.Entry(format: "%#@whole@", plurals: ["whole": plural]) }
            if let devices = variations?["device"] {
                return (devices["other"] ?? devices["iphone"] ?? devices["mac"])?.entry
            }
            return stringUnit.map {
                StringTable.Entry(format: $0.value, plurals: substitutions?.compactMapValues(\.plural) ?? [:])
            }
        }
    }

    let sourceLanguage: String
    let strings: [String: Item]
}
