import MetalCompiler
import Presets

extension Option {
    static let preset: Option = Option(
        "--preset", value: "FILE.json", completion: .file, help: "Values saved by 'sheen play'; --set goes on top")
}

extension Arguments {
    func preset() throws -> Preset? { try value(.preset).map(Preset.init(contentsOfFile:)) }
}

extension Preset {
    /// The entry point that the preset was saved for, if the library has it.
    func entry(in library: CompiledLibrary) -> String? { library.entryPoints.map(\.name).first { $0 == entry } }
}
