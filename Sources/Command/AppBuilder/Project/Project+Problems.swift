import MetalCompiler
import ShaderSources
import SheenSupport
import SourceFacts

extension Project {
    /// Warns of all that will be built otherwise than its author may expect.
    func reportProblems() {
        let warnings: [String] = (modules + macros.joined()).flatMap(\.warnings) + strayShaderWarnings
        for warning in [platformWarning].compactMap(\.self) + warnings { Log.warnOnce(warning) }
    }

    private var platformWarning: String? {
        guard let system = app.otherSystem, app.variant.platform == .linux else { return nil }
        let places: [String] = app.modules.flatMap(\.sources).flatMap { file in
            file.facts.systemTests.filter { $0.system == system }.map { "\(file.path.fileName):\($0.line)" }
        }
        let branches: String =
            places.isEmpty
            ? ""
            : " (\(places.prefix(5).joined(separator: ", "))\(places.count > 5 ? " and \(places.count - 5) more" : ""))"
        return
            "\(app.name) is for \(system) alone and is built for Linux, so its branches for os(\(system)) are left out"
            + branches + (system == Platform.macOS.name ? "; --platform macos takes them" : "")
    }

    /// A file that no target compiles matters if the app calls one of its functions.
    private var strayShaderWarnings: [String] {
        guard !app.strayShaders.isEmpty else { return [] }
        let words: Set<String> = app.modules.flatMap(\.sources).words
        return app.strayShaders.compactMap { path in
            let functions: [String] = CompiledLibrary(ShaderSourceSet(units: [path])).entryPoints.map(\.name)
            let used: [String] = functions.filter(words.contains)
            guard !used.isEmpty else { return nil }
            return
                "'\(path)' is not among the Compile Sources of \(app.name), so the app does not get \(listed(used)) from it"
        }
    }
}
