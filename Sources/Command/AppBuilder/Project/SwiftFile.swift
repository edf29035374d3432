import SheenSupport

/// What can be learnt about a Swift file from its words, before it is compiled.
struct SwiftFile {
    let path: String
    /// Every identifier and attribute outside comments and the text of strings.
    let words: Set<String>
    let imports: Set<String>
    /// The names of its static properties.
    let staticNames: Set<String>
    /// Whether it has an entry point of any kind.
    let declaresMain: Bool
    /// Whether it has an entry point and a SwiftUI `App`, rather than a widget or an app delegate.
    let declaresApp: Bool

    init(path: String) {
        self.init(path: path, text: (try? fileContents(atPath: path)) ?? [])
    }

    init(path: String, text: [UInt8]) {
        let list: [String] = WordScanner.words(in: text).map(\.text)
        let kinds: Set<String> = ["struct", "class", "enum", "protocol", "func", "var", "let", "typealias"]
        var (imports, staticNames): (Set<String>, Set<String>) = ([], [])
        for index in list.indices.dropLast() where list[index] == "import" || list[index] == "static" {
            let isQualified: Bool = kinds.contains(list[index + 1]) && index + 2 < list.count
            let name: String = list[index + (isQualified ? 2 : 1)]
            if list[index] == "import" { imports.insert(name) } else { staticNames.insert(name) }
        }
        (self.path, self.imports, self.staticNames, words) = (path, imports, staticNames, Set(list))
        declaresMain =
            !words.isDisjoint(with: ["@main", "@UIApplicationMain", "@NSApplicationMain"])
            || path.fileName == "main.swift"
        declaresApp = declaresMain && (words.isSuperset(of: ["App", "Scene"]) || list.suffix(1) == ["main"])
    }

    /// Whether it starts an app from a UIKit delegate.
    var declaresDelegate: Bool { declaresMain && words.contains("UIApplicationDelegate") }

    /// Whether it may have an `#if os(iOS)`.
    var asksForIOS: Bool { words.isSuperset(of: ["#if", "os", "iOS"]) }

    var isTest: Bool { !imports.isDisjoint(with: ["XCTest", "Testing"]) }
}

extension [SwiftFile] {
    /// The entry point of an app from before `App`, whose window has a hosting controller at its root.
    var hostingDelegate: SwiftFile? {
        contains { $0.words.isSuperset(of: ["UIHostingController", "rootViewController", "makeKeyAndVisible"]) }
            ? first(where: \.declaresDelegate) : nil
    }
}
