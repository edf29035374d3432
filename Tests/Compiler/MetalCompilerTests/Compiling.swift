import MetalCompiler
import ShaderSources
import Testing

extension CompiledLibrary {
    /// A library of the one file `a.metal`, beside which there may be others.
    convenience init(_ source: String, files: [String: String] = [:]) {
        var sources = ShaderSourceSet(text: source, path: "a.metal")
        for (path, text) in files { sources.embeddedFiles[path] = Array(text.utf8) }
        self.init(sources)
    }

    func entry(_ name: String) throws -> EntryPoint { try #require(entryPoints.first { $0.name == name }) }

    /// Why each entry point fails, by name.
    var failures: [String: [Diagnostic]] {
        entryPoints.reduce(into: [:]) { failures, entry in
            do throws(CompileError) { _ = try translate(entry) } catch { failures[entry.name] = error.diagnostics }
        }
    }

    /// The library's diagnostics, and then those that only translating finds.
    var allDiagnostics: [Diagnostic] {
        diagnostics + failures.sorted { $0.key < $1.key }.flatMap(\.value).filter { !diagnostics.contains($0) }
    }
}

/// The only entry point of `source`, translated.
func translate(_ source: String, options: TranslationOptions = TranslationOptions()) throws -> TranslatedShader {
    let library = CompiledLibrary(source)
    #expect(library.diagnostics.isEmpty)
    return try library.translate(#require(library.entryPoints.first), options: options)
}

/// A kernel of these statements, which may use `out`, a `device float *`, and `n`, an `int` known at run time.
func kernel(_ body: String) -> String { "kernel void run(device float *out, constant int &n) { \(body) }" }
