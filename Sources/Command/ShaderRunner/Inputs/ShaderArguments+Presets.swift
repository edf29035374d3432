import MetalCompiler
import Presets
import SheenSupport

extension ShaderArguments {
    /// The value of each input that the frame does not supply, by path.
    package func preset(entry: String) -> Preset {
        let members = inputs.numbers.filter { !$0.followsFrame || values[$0.path] != nil }.map { input in
            let numbers = (values[input.path] ?? input.defaultValue).map { number -> JSON in
                input.meaning == .toggle && (number == 0 || number == 1)
                    ? .bool(number == 1) : JSON(numeral: number.isNaN ? "nan" : String(number))
            }
            return JSON.Member(input.path, numbers.count == 1 && !input.isList ? numbers[0] : .array(numbers))
        }
        return Preset(values: .object(members), entry: entry)
    }

    /// Sets what the preset names, or after an error nothing. Returns a remark on each key that names no input.
    package mutating func apply(_ preset: Preset) throws -> [String] {
        var result = self
        var remarks: [String] = []
        let leaves = preset.values.leaves(at: "")
        let paths = Set(inputs.numbers.map(\.path))
        // A whole path comes last, so that it wins over a member's bare name.
        for (key, json) in leaves.filter({ !paths.contains($0.key) }) + leaves.filter({ paths.contains($0.key) }) {
            let named = inputs.numbers.filter { paths.contains(key) ? $0.path == key : $0.path.hasSuffix("." + key) }
            if named.isEmpty {
                remarks.append(
                    "\(preset.source): \(SheenError(unknown: "input", key, among: inputs.numbers.map(\.name)))")
            }
            for input in named {
                guard let numbers = json.numbers(for: input), (try? result.set(input.path, to: numbers)) != nil else {
                    throw preset.mismatch(at: key, json, wanted: input.requirement)
                }
            }
        }
        self = result
        return remarks
    }
}

extension NumericInput {
    fileprivate var requirement: String {
        if isList { return "a list of \(type.name) values" }
        if meaning == .toggle { return "true or false" }
        return type.scalarCount == 1 ? "a number" : "a list of \(type.scalarCount) numbers"
    }
}

extension JSON {
    /// The values inside objects, by paths such as `lights[0].color`.
    fileprivate func leaves(at path: String) -> [(key: String, value: JSON)] {
        switch self {
        case .object(let members):
            members.flatMap { $0.value.leaves(at: path.isEmpty ? $0.key : "\(path).\($0.key)") }
        case .array(let elements) where elements.contains { !$0.members.isEmpty }:
            elements.enumerated().flatMap { $1.leaves(at: "\(path)[\($0)]") }
        default:
            [(path, self)]
        }
    }

    fileprivate func numbers(for input: NumericInput) -> [Double]? {
        let element = input.element
        let isSingle = !input.isList && element == input.type
        if input.meaning == .color, let color = colorComponents, isSingle || elements == nil {
            return Array(color.prefix(element.scalarCount))
        }
        if case .bool(let isOn) = self {
            return input.meaning == .toggle || element.scalarKind == .bool ? [isOn ? 1 : 0] : nil
        }
        guard let elements else { return numeral.flatMap(Double.init).map { [$0] } }
        let parts = elements.compactMap { $0.numbers(for: input) }
        return parts.count == elements.count ? parts.flatMap { $0 } : nil
    }

    private var elements: [JSON]? {
        if case .array(let elements) = self { elements } else { nil }
    }
}
