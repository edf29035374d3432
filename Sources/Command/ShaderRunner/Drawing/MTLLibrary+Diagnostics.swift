import Metal
import MetalCompiler

extension MTLLibrary {
    /// Like `function(for:)`, but errors in the source come as a `CompileError`, which keeps their positions.
    package func diagnosedFunction(for entry: EntryPoint, constants: [Int: [Double]] = [:]) throws -> any MTLFunction {
        do {
            return try function(for: entry, constants: constants)
        } catch {
            var options = TranslationOptions()
            options.functionConstants = constants
            _ = try compiled.translate(entry, options: options)
            throw error
        }
    }
}
