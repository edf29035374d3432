import SheenSupport

extension StringTable {
    init(name: String, folder: URL) {
        self.init()
        let contents: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
        let folders: [(language: String, path: String)] = contents.sorted().filter { $0.hasSuffix(".lproj") }.map {
            (String($0.dropLast(".lproj".count)), folder.path + "/" + $0)
        }
        for (language, path) in [("base", folder.path)] + folders {
            Self.read("\(path)/\(name).strings") { try addStrings(at: $0, language: language) }
            Self.read("\(path)/\(name).stringsdict") { try addPlurals(at: $0, language: language) }
        }
        Self.read("\(folder.path)/\(name).xcstrings") { try addCatalog(at: $0) }
    }

    private static func read(_ path: String, _ parse: (String) throws -> Void) {
        guard let file = pathAsOnMac(path) else { return }
        do {
            try parse(file)
        } catch {
            Log.warnOnce("\(error), so translations are missing")
        }
    }

    /// What comes before a mistake is kept.
    private mutating func addStrings(at path: String, language: String) throws {
        // Xcode compiles the file to a property list, and a bundle may come in that form.
        let bytes: [UInt8] = try fileContents(atPath: path)
        if bytes.starts(with: "bplist".utf8) || bytes.starts(with: "<?xml".utf8) {
            for (key, format) in try Self.dictionary(of: String.self, at: path) {
                add(Translation(format: format), for: key, language: language)
            }
            return
        }
        var file = StringsFile(text: try fileText(atPath: path), path: path)
        while let (key, format) = try file.next() { add(Translation(format: format), for: key, language: language) }
    }

    private mutating func addPlurals(at path: String, language: String) throws {
        for (key, fields) in try Self.dictionary(of: [String: Any].self, at: path) {
            guard let format = fields["NSStringLocalizedFormatKey"] as? String else { continue }
            let plurals: [String: Translation.Plural] = fields.compactMapValues { field in
                (field as? [String: String]).map { Translation.Plural(forms: $0) }
            }
            add(Translation(format: format, plurals: plurals), for: key, language: language)
        }
    }

    private mutating func addCatalog(at path: String) throws {
        let catalog: StringCatalog = try fileJSON(StringCatalog.self, atPath: path)
        sourceLanguage = Self.normalized(catalog.sourceLanguage)
        for (key, item) in catalog.strings {
            for (language, translation) in catalog.translations(of: item) {
                add(translation, for: key, language: language)
            }
        }
    }

    private mutating func add(_ translation: Translation, for key: String, language: String) {
        var translation: Translation = translation
        translation.language = Self.normalized(language)
        entries[translation.language, default: [:]][key] = translation
    }

    private static func dictionary<Value>(of type: Value.Type, at path: String) throws -> [String: Value] {
        let data = Data(try fileContents(atPath: path))
        let list: Any
        do {
            list = try PropertyListSerialization.propertyList(from: data, format: nil)
        } catch {
            let cause = (error as NSError).userInfo[NSDebugDescriptionErrorKey] as? String
            throw SheenError("cannot read '\(path)': \(cause ?? error.localizedDescription)")
        }
        guard let dictionary = list as? [String: Value] else {
            throw SheenError("cannot read '\(path)': it is not a dictionary of translations")
        }
        return dictionary
    }
}
