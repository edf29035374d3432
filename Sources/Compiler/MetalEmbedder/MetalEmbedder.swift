import EmbeddingFile
import Foundation
import MetalCompiler
import ShaderSources
import SheenSupport

/// The build plugin's tool:
///
///     MetalEmbedder OUTPUT MODULE BUNDLE OWNER has-bundle|needs-bundle SHADER... -- INCLUDE_FOLDER...
@main
enum MetalEmbedder {
    static func main() {
        do {
            exit(try run(Array(CommandLine.arguments.dropFirst())) ? 0 : 1)
        } catch {
            Log.writeToStandardError("error: \(error)")
            exit(1)
        }
    }

    /// Returns whether the shaders are free of errors.
    private static func run(_ arguments: [String]) throws -> Bool {
        guard let divider = arguments.firstIndex(of: "--"), divider > 5 else {
            throw SheenError("this tool is run by MetalPlugin")
        }
        let sources = ShaderSourceSet(
            units: Array(arguments[5..<divider]), includeDirectories: Array(arguments[(divider + 1)...]))
        let library = CompiledLibrary(sources)
        let diagnostics = library.buildDiagnostics
        for diagnostic in diagnostics { Log.writeToStandardError(diagnostic.description) }
        if diagnostics.contains(where: { $0.severity == .error }) { return false }

        // The standard headers are part of the compiler, not files.
        let paths = Set(sources.units + library.dependencies).filter(FileManager.default.fileExists).sorted()
        var file = EmbeddingFile(module: arguments[1], bundleName: arguments[2], owner: arguments[3])
        file.declaresBundle = arguments[4] == "needs-bundle"
        file.units = sources.units
        file.includeDirectories = sources.includeDirectories
        file.files = try paths.map { ($0, Data(try fileText(atPath: $0).utf8)) }
        try AtomicFile.write(Data(file.text.utf8), to: arguments[0])
        return true
    }
}
