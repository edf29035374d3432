import MetalCompiler
import SheenSupport

/// The numbers and bytes that have been chosen for an entry point. Whatever has not been chosen takes its default.
package struct ShaderArguments: Sendable {
    package let inputs: ShaderInputs
    /// By ``NumericInput/path``.
    package private(set) var values: [String: [Double]] = [:]
    private var contents: [Int: [UInt8]] = [:]

    package init(_ inputs: ShaderInputs) {
        self.inputs = inputs
    }

    /// Sets the input whose path is `name`, or all those whose path ends in it, or the members of that struct in
    /// order. One number fills a whole vector.
    package mutating func set(_ name: String, to numbers: [Double]) throws {
        let exact = inputs.numbers.filter { $0.path == name }
        let members = inputs.numbers.filter { $0.path.hasPrefix(name + ".") || $0.path.hasPrefix(name + "[") }
        let named = exact.isEmpty ? inputs.numbers.filter { $0.path.hasSuffix("." + name) } : exact
        let memberScalars = members.reduce(0) { $0 + $1.type.scalarCount }
        if !members.isEmpty, named.isEmpty || numbers.count == memberScalars {
            guard numbers.count == memberScalars else {
                throw SheenError("'\(name)' takes \(counted(memberScalars, "number")), not \(numbers.count)")
            }
            var remaining = numbers[...]
            for member in members {
                values[member.path] = Array(remaining.prefix(member.type.scalarCount))
                remaining = remaining.dropFirst(member.type.scalarCount)
            }
        } else if named.isEmpty {
            throw SheenError(unknown: "input", name, among: inputs.numbers.map(\.name))
        } else {
            for input in named { values[input.path] = try Self.fit(numbers, to: input) }
        }
    }

    /// Gives a buffer's raw bytes, by its index or its name. Values that are set go on top of them.
    package mutating func setBuffer(_ key: String, to bytes: [UInt8]) throws {
        guard let buffer = inputs.buffers.first(where: { $0.name == key || String($0.index) == key }) else {
            throw SheenError(unknown: "buffer", key, among: inputs.buffers.flatMap { [String($0.index), $0.name] })
        }
        let fields = inputs.numbers.filter { $0.location.buffer == buffer.index && !$0.isList }
        if let missing = fields.first(where: { $0.location.offset >= bytes.count }) {
            throw SheenError(
                "buffer \(key) has \(counted(bytes.count, "byte")), but '\(missing.path)' starts at byte "
                    + "\(missing.location.offset)")
        }
        contents[buffer.index] = bytes
    }

    package func value(of input: NumericInput, in frame: ShaderFrame) -> [Double] {
        values[input.path] ?? input.value(in: frame)
    }

    /// The bytes of each buffer, by index.
    package func buffers(for frame: ShaderFrame) -> [Int: [UInt8]] {
        var buffers = contents
        func store(_ numbers: [Double], as type: DataType, in index: Int, at offset: Int) {
            let missing = offset + type.size - (buffers[index]?.count ?? 0)
            if missing > 0 { buffers[index, default: []] += repeatElement(0, count: missing) }
            type.pack(numbers, into: &buffers[index, default: []], at: offset)
        }

        for input in inputs.numbers {
            let place = input.location
            var length = (contents[place.buffer]?.count ?? 0) / max(input.type.size, 1)
            if contents[place.buffer] == nil || values[input.path] != nil {
                let numbers = value(of: input, in: frame)
                length = numbers.count / max(input.type.scalarCount, 1)
                let type = input.isList ? .array(input.type, count: length) : input.type
                store(numbers, as: type, in: place.buffer, at: place.offset)
            }
            if let offset = place.countOffset {
                store([Double(length)], as: .scalar(.int), in: Stitching.argumentBuffer, at: offset)
            }
        }
        for buffer in inputs.buffers {
            store([], as: .array(.scalar(.uchar), count: 0), in: buffer.index, at: buffer.size)
        }
        return buffers
    }

    private static func fit(_ numbers: [Double], to input: NumericInput) throws -> [Double] {
        let wanted = input.type.scalarCount
        if numbers.count == wanted || input.isList && wanted > 0 && numbers.count % wanted == 0 { return numbers }
        if numbers.count == 1, case .vector = input.type { return Array(repeating: numbers[0], count: wanted) }
        if numbers.count == 3, wanted == 4, input.meaning == .color { return numbers + [1] }
        let needs = counted(wanted, "number") + (input.isList ? " for each element" : "")
        throw SheenError("'\(input.path)' has the type \(input.type.name) and takes \(needs), not \(numbers.count)")
    }
}
