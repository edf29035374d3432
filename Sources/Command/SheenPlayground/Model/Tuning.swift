import MirrorUI
import Presets
import ShaderRunner

/// The values that have been chosen. They outlast reloads, and a visit to another entry point.
@MainActor
final class Tuning {
    /// An input whose count of numbers has changed is another input.
    private struct Key: Hashable {
        let entry: String
        let path: String
        let count: Int
        let isList: Bool
    }

    let history: EditHistory = EditHistory()
    private var choices: [Key: MirrorUI<[Double]?>] = [:]
    /// Its unknown keys go into the next preset that is saved.
    private var loaded: [String: Preset] = [:]

    /// `nil` stands for the default, so that an edit of the default in the source shows.
    func choice(for input: NumericInput, of shader: ShaderRenderer) -> MirrorUI<[Double]?> {
        let key = Key(entry: shader.entry.name, path: input.path, count: input.type.scalarCount, isList: input.isList)
        let choice = choices[key] ?? MirrorUI(wrappedValue: nil)
        choices[key] = choice
        return choice
    }

    /// Whether the frame supplies the input's value.
    func isAutomatic(_ input: NumericInput, of shader: ShaderRenderer) -> Bool {
        input.followsFrame && choice(for: input, of: shader).wrappedValue == nil
    }

    func arguments(of shader: ShaderRenderer) -> ShaderArguments {
        var arguments = ShaderArguments(shader.inputs)
        for input in shader.inputs.numbers {
            // The key makes sure that the numbers fit.
            if let numbers = choice(for: input, of: shader).wrappedValue { try? arguments.set(input.path, to: numbers) }
        }
        return arguments
    }

    func preset(of shader: ShaderRenderer) -> Preset {
        let preset = arguments(of: shader).preset(entry: shader.entry.name)
        return loaded[shader.entry.name]?.updated(with: preset) ?? preset
    }

    /// Takes a preset and then single values as one step, or after an error nothing. Returns remarks on unknown keys.
    func apply(
        _ preset: Preset?, then values: [(name: String, numbers: [Double])] = [], to shader: ShaderRenderer
    ) throws -> [String] {
        var arguments = arguments(of: shader)
        let remarks = try preset.map { try arguments.apply($0) } ?? []
        for (name, numbers) in values { try arguments.set(name, to: numbers) }
        let changes = shader.inputs.numbers.compactMap { input -> Change? in
            let (choice, numbers) = (choice(for: input, of: shader), arguments.values[input.path])
            let chosen = numbers == input.defaultValue && !input.followsFrame ? nil : numbers
            return chosen == choice.wrappedValue ? nil : choice.change(to: chosen)
        }
        history.perform(changes)
        if let preset { loaded[shader.entry.name] = preset }
        return remarks
    }
}
