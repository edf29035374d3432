import Foundation
import UniformTypeIdentifiers

/// An app's `.desktop` file, as the Desktop Entry Specification has it.
struct DesktopEntry {
    /// The nearest of the menu specification's main categories for those of the App Store.
    private static let categories: [String: String] = [
        "business": "Office", "finance": "Office", "productivity": "Office", "developer-tools": "Development",
        "education": "Education", "reference": "Education", "graphics-design": "Graphics", "photography": "Graphics",
        "music": "AudioVideo", "video": "AudioVideo", "entertainment": "AudioVideo", "news": "Network",
        "social-networking": "Network",
    ]

    /// The app's `Info.plist`.
    let info: [String: Any]
    /// A path with no character that `Exec` would have to quote.
    let command: String
    let hasIcon: Bool

    var text: String {
        let identifier: String = info["CFBundleIdentifier"] as? String ?? ""
        let types: [String] = mimeTypes
        let opensAnything: Bool = !types.isEmpty || info["CFBundleDocumentTypes"] != nil
        let fields: KeyValuePairs<String, String?> = [
            "Type": "Application", "Name": Self.escaped(info["CFBundleDisplayName"] as? String ?? identifier),
            "Exec": command + (opensAnything ? " %U" : ""), "Icon": hasIcon ? identifier : "application-x-executable",
            "StartupWMClass": identifier, "Terminal": "false", "Categories": category + ";",
            "MimeType": types.isEmpty ? nil : types.map { $0 + ";" }.joined(),
        ]
        return "[Desktop Entry]\n" + fields.compactMap { key, value in value.map { "\(key)=\($0)\n" } }.joined()
    }

    private var category: String {
        let own: Substring = (info["LSApplicationCategoryType"] as? String)?.split(separator: ".").last ?? ""
        return own.hasSuffix("games") ? "Game" : Self.categories[String(own)] ?? "Utility"
    }

    /// The app's link schemes, and the types that it declares and opens. It never claims the web's own schemes.
    private var mimeTypes: [String] {
        func entries(_ key: String) -> [[String: Any]] { info[key] as? [[String: Any]] ?? [] }
        let schemes: [String] = entries("CFBundleURLTypes").flatMap { $0["CFBundleURLSchemes"] as? [String] ?? [] }
            .map { $0.lowercased() }.filter { !["http", "https", "file"].contains($0) }
        let opened = Set(entries("CFBundleDocumentTypes").flatMap { $0["LSItemContentTypes"] as? [String] ?? [] })
        let declared: [String] = (entries("UTExportedTypeDeclarations") + entries("UTImportedTypeDeclarations"))
            .filter { opened.contains($0["UTTypeIdentifier"] as? String ?? "") }
            .compactMap { ($0["UTTypeTagSpecification"] as? [String: Any])?["public.mime-type"] }
            .flatMap { $0 as? [String] ?? [$0 as? String ?? ""] }
        let standard: [String] = opened.compactMap { UTType($0)?.preferredMIMEType }
        return Set(schemes.map { "x-scheme-handler/" + $0 } + declared + standard)
            .filter { $0.wholeMatch(of: /[A-Za-z0-9.+_-]+\/[A-Za-z0-9.+_-]+/) != nil }.sorted()
    }

    /// A value is one line, in which only a backslash means anything.
    private static func escaped(_ text: String) -> String { text.onOneLine.replacing("\\", with: "\\\\") }
}

extension String {
    /// With one space for each run of white space and control characters.
    var onOneLine: String {
        unicodeScalars.split { $0.properties.isWhitespace || $0.properties.generalCategory == .control }.map {
            String($0)
        }
        .joined(separator: " ")
    }
}
