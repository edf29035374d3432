import ShaderSources
import Synchronization

/// A checked set of `.metal` files, whose entry points can be translated from any thread.
package final class CompiledLibrary: Sendable {
    /// Owns the IR, and touches it only on a ``CompilerThread``: even freeing a deep tree recurses.
    private final class Vault: Sendable {
        let program: Mutex<Program?> = Mutex(nil)
    }

    /// Errors and warnings for all files. An error stops only the entry points that depend on it. What is valid
    /// Metal but cannot run here is not listed: translating an entry point that needs it says so.
    package let diagnostics: [Diagnostic]
    /// Every entry point that was declared, in source order, including those that do not compile.
    package let entryPoints: [EntryPoint]
    package let functionConstants: [FunctionConstant]
    /// The path of each file that was read, headers included.
    package let dependencies: [String]

    private let vault: Vault

    package init(_ sources: ShaderSourceSet) {
        let vault = Vault()
        self.vault = vault
        (diagnostics, entryPoints, functionConstants, dependencies) = CompilerThread.run {
            vault.program.withLock { stored in
                let program = Program(sources)
                stored = program
                return (program.diagnostics, program.entryPoints, program.functionConstants, program.store.pathsRead)
            }
        }
    }

    deinit {
        CompilerThread.run { [vault] in vault.program.withLock { $0 = nil } }
    }

    package func translate(
        _ entry: EntryPoint, options: TranslationOptions = TranslationOptions()
    ) throws(CompileError) -> TranslatedShader {
        let result = CompilerThread.run { [vault] in vault.program.withLock { $0?.translate(entry, options: options) } }
        return try (result ?? .failure(CompileError(diagnostics: diagnostics))).get()
    }

    /// A colour effect as a fill, whose `half4` is then its first argument: the two have the same signature.
    package func asFill(_ entry: EntryPoint) -> EntryPoint {
        guard entry.stage == .stitchable(.color) else { return entry }
        return CompilerThread.run { [vault] in vault.program.withLock { $0?.asFill(entry) ?? entry } }
    }
}
