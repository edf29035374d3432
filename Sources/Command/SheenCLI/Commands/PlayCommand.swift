import MetalCompiler
import ShaderSources
import SheenPlayground

extension Option {
    fileprivate static let pictureSize: Option = Option(
        "--size", value: "WxH", help: "In pixels; by default the picture fills its part of the window")
}

extension Command {
    static let play: Command = Command(
        name: "play", summary: "Tune a shader in a window, and reload it when it is saved",
        details: "The controls come from the shader's parameters, their default values and their comments.",
        operand: Operand(name: "FILE.metal"),
        options: [.entry, .pictureSize, .input, .preset, .set, .texture, .include, .define],
        examples: [
            "sheen play Ripple.metal",
            "sheen play Ripple.metal --input photo.jpg --preset Ripple.presets/calm.json",
        ]
    ) { arguments in
        var inputs = try InputOptions(arguments)
        let path = arguments.operands[0]
        let size = try arguments.size(.pictureSize)
        var options = PlaygroundOptions(path: path, sources: try ShaderSourceSet(path: path, arguments: arguments))
        let library = CompiledLibrary(options.sources)
        options.size = size
        options.preset = try arguments.preset()
        options.entry = try (arguments.value(.entry) ?? options.preset?.entry(in: library)).map { name in
            // An error may hide the entry point for now, and the window is where that gets mended.
            library.diagnostics.contains { $0.severity == .error }
                ? name : try library.entryPoint(named: name, in: path).name
        }
        options.constants = try inputs.takeConstants(of: library)
        (options.values, options.pictures) = (inputs.values, inputs.pictures)
        try Playground(options).run()
    }
}
