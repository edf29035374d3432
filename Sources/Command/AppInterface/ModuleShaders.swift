import Foundation
import MetalCompiler
import ShaderSources
import SheenSupport

/// The `.metal` files of one of an app's modules, under their paths in the user's folder.
package struct ModuleShaders: Codable, Equatable, Sendable {
    package let module: String
    /// That of the module's `Bundle.module`; `nil` for the app itself.
    package let bundleName: String?
    package let units: [String]
    package let includeDirectories: [String]
    package let macros: [String: String]
    /// The units and what they include, as of the last time that they compiled.
    package private(set) var files: [String: Data] = [:]

    package init(
        module: String, bundleName: String?, units: [String], includeDirectories: [String], macros: [String: String]
    ) {
        self.module = module
        self.bundleName = bundleName
        self.units = units
        self.includeDirectories = includeDirectories
        self.macros = macros
    }

    /// Takes in the files from disk if they compile, and prints the compiler's messages. Returns those if they do not.
    package mutating func load() -> String? {
        var sources = ShaderSourceSet(units: units, includeDirectories: includeDirectories)
        sources.macros = macros
        let library = CompiledLibrary(sources)
        let messages: String = library.diagnostics.map(\.description).joined(separator: "\n")
        if !messages.isEmpty { Log.writeToStandardError(messages) }
        if library.diagnostics.contains(where: { $0.severity == .error }) { return messages }
        // The standard headers are part of the compiler, not files.
        files = Self.contents(of: Set(units + library.dependencies.filter(FileManager.default.fileExists)))
        return nil
    }

    /// Whether it was loaded from the files that `other` names, and those are unchanged.
    package func isCurrent(for other: ModuleShaders) -> Bool {
        (module, bundleName) == (other.module, other.bundleName)
            && (units, includeDirectories, macros) == (other.units, other.includeDirectories, other.macros)
            && files == Self.contents(of: Set(files.keys))
    }

    private static func contents(of paths: Set<String>) -> [String: Data] {
        paths.reduce(into: [:]) { $0[$1] = (try? fileText(atPath: $1)).map { Data($0.utf8) } }
    }
}
