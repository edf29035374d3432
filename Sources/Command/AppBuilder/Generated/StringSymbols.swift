import AppInterface

/// The members of `LocalizedStringResource` that Xcode makes for the keys in a module's string catalogues.
///
/// A key is a property, or a function if its text has placeholders. A table other than `Localizable` is a nested type.
struct StringSymbols {
    private struct Catalog: Decodable {
        struct Entry: Decodable {
            let extractionState: String?
            let generatesSymbol: Bool?
            let localizations: [String: Localization]?
        }

        let sourceLanguage: String
        let strings: [String: Entry]
    }

    private struct Localization: Decodable {
        struct Unit: Decodable {
            let value: String
        }

        let stringUnit: Unit?
        /// By plural category or device.
        let variations: [String: [String: Localization]]?
        /// Set in a substitution, which stands for one argument.
        let formatSpecifier: String?
        let substitutions: [String: Localization]?

        /// The general case, which has every placeholder.
        var text: String? { stringUnit?.value ?? variations?.values.lazy.compactMap { $0["other"]?.text }.first }
    }

    private struct Argument {
        let label: String?
        let specifier: String

        var type: String {
            switch specifier.last {
            case "d", "i": specifier.contains("l") ? "Int" : "Int32"
            case "u", "x", "X", "o": specifier.contains("l") ? "UInt" : "UInt32"
            case "f", "e", "g": specifier.contains("l") ? "Double" : "Float"
            default: "String"
            }
        }
    }

    private(set) var source: String = ""

    init(for module: Module) throws {
        let spellings = Spellings(in: module)
        let declared: Set<String> = module.sources.extensionMembers
        func isNew(_ name: String) -> Bool { !declared.contains("LocalizedStringResource." + name) }
        for path in module.resources.map(\.source) where path.fileExtension == "xcstrings" {
            let catalog = try Catalog(jsonFile: path)
            let place: String =
                "table: \(String(reflecting: path.stem)), bundle: .atURL(\(module.bundleExpression).bundleURL)"
            var members: [String: String] = [:]
            for (key, entry) in catalog.strings where entry.generatesSymbol ?? (entry.extractionState == "manual") {
                let localization: Localization? = entry.localizations?[catalog.sourceLanguage]
                let arguments: [Argument] = Self.arguments(
                    in: localization?.text ?? key, localization?.substitutions ?? [:])
                for symbol in spellings.symbols(for: key.replacing(Self.placeholder, with: "")) where isNew(symbol) {
                    members[symbol] = Self.member(symbol, key: key, arguments: arguments, place: place)
                }
            }
            let body: String = members.values.sorted().joined(separator: "\n")
            let table: String = Spellings.typeName(for: path.stem)
            guard !members.isEmpty, isNew(table) else { continue }
            let nested: String = table == "Localizable" ? body : "nonisolated enum `\(table)` {\n\(body)\n}"
            source += "extension LocalizedStringResource {\n\(nested)\n}\n"
        }
    }

    /// As in `%@`, `%2$.1f`, `%(count)lld` and `%#@items@`: a position, a name, a substitution, a specifier.
    private static var placeholder: Regex<(Substring, Substring?, Substring?, Substring?, Substring?)> {
        /%%|%(?:(\d+)\$)?(?:\((\w+)\))?(?:#@(\w+)@|([-+#0-9.]*[hlqz]*[@diuxXofeg]))/
    }

    private static func arguments(in text: String, _ substitutions: [String: Localization]) -> [Argument] {
        var byPosition: [Int: Argument] = [:]
        for (index, match) in text.matches(of: placeholder).filter({ $0.0 != "%%" }).enumerated() {
            let specifier: String? =
                match.4.map(String.init) ?? match.3.flatMap { substitutions[String($0)]?.formatSpecifier }
            let label: String? = (match.2 ?? match.3).map(String.init)
            byPosition[match.1.flatMap { Int($0) } ?? index + 1] = Argument(label: label, specifier: specifier ?? "lld")
        }
        return byPosition.sorted { $0.key < $1.key }.map(\.value)
    }

    private static func member(_ symbol: String, key: String, arguments: [Argument], place: String) -> String {
        let parameters: [String] = arguments.enumerated().map { "\($1.label ?? "_") argument\($0): Swift.\($1.type)" }
        let values: String = arguments.enumerated().map {
            $1.specifier == "@" ? "\\(argument\($0))" : "\\(argument\($0), specifier: \"%\($1.specifier)\")"
        }.joined()
        let head: String =
            arguments.isEmpty ? "var `\(symbol)`:" : "func `\(symbol)`(\(parameters.joined(separator: ", "))) ->"
        let fallback: String = arguments.isEmpty ? "" : "defaultValue: \"\(values)\", "
        return
            "nonisolated static \(head) LocalizedStringResource { .init(\(String(reflecting: key)), \(fallback)\(place)) }"
    }
}
