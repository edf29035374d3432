import MetalCompiler
import ShaderSources

extension Command {
    static let translate: Command = Command(
        name: "translate", summary: "Print the GLSL that an entry point becomes",
        operand: Operand(name: "FILE.metal"), options: [.entry, .include, .define],
        examples: ["sheen translate Ripple.metal --entry ripple"]
    ) { arguments in
        let path = arguments.operands[0]
        let library = CompiledLibrary(try ShaderSourceSet(path: path, arguments: arguments))
        let glsl = try library.translate(library.entryPoint(named: arguments.value(.entry), in: path)).glsl
        try printOutput(glsl.hasSuffix("\n") ? String(glsl.dropLast()) : glsl)
    }
}
