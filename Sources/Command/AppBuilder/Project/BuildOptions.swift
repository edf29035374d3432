import SheenSupport
import SourceFacts

/// What the user has chosen on the command line. Whatever is `nil` follows from the project.
package struct BuildOptions {
    package var target: String?
    package var platform: Platform?
    package var configuration: String?
    /// Whether to leave out what cannot be built.
    package var isPartial: Bool = false
    /// Whether the app's unit tests are built with it.
    var includesTests: Bool = false

    package init(target: String? = nil, platform: Platform? = nil, configuration: String? = nil) {
        self.target = target
        self.platform = platform
        self.configuration = configuration
    }
}

/// A build configuration, by the name that Xcode gives it.
struct Configuration {
    static let debug: Configuration = Configuration(name: "Debug")
    static let release: Configuration = Configuration(name: "Release")

    let name: String

    /// A package knows only two, and Xcode tells from the name which of them is meant.
    var isDebug: Bool { ["debug", "development"].contains(where: name.lowercased().contains) }

    /// Its spelling among `names`, whatever its case.
    func match(in names: [String]) -> String? { names.first { $0.lowercased() == name.lowercased() } }
}

/// What all the modules of one app are built for.
struct Variant {
    let platform: Platform
    let configuration: Configuration
}
