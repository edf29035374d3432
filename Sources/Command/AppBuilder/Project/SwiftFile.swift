import SheenSupport
import SourceFacts

/// A Swift file, with what its syntax tells.
struct SwiftFile {
    let path: String
    /// As it was when it was read.
    let stamp: FileStamp
    let facts: SourceFacts

    /// Whether it has an entry point of any kind.
    var declaresMain: Bool { facts.hasMainType || path.fileName == "main.swift" }

    /// Whether its entry point is a SwiftUI `App`, rather than a widget or an app delegate.
    var declaresApp: Bool { declaresMain && (facts.supertypes.contains("App") || facts.callsMain) }

    /// Whether it starts an app from a UIKit delegate.
    var declaresDelegate: Bool { declaresMain && facts.supertypes.contains("UIApplicationDelegate") }

    var isTest: Bool { facts.imports.contains { ["XCTest", "Testing"].contains($0.module) } }
}

extension [SwiftFile] {
    /// The entry point of an app from before `App`, which gives its window a root controller in code.
    var hostingDelegate: SwiftFile? {
        contains { $0.facts.words.isSuperset(of: ["UIWindow", "rootViewController"]) }
            ? first(where: \.declaresDelegate) : nil
    }

    var words: Set<String> { reduce(into: []) { $0.formUnion($1.facts.words) } }

    var extensionMembers: Set<String> { reduce(into: []) { $0.formUnion($1.facts.extensionMembers) } }

    /// Those that may be made, for all that the platform tells.
    func imports(for platform: Platform) -> Set<String> {
        Set(
            flatMap(\.facts.imports).filter { $0.condition.value(in: Condition.Context(platform: platform)) != false }
                .map(\.module))
    }
}
