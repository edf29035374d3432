import MetalCompiler
import ShaderRunner

/// For each buffer of a fragment function or kernel, a Swift struct with its layout and the values that were chosen.
struct BufferCode {
    /// A value as Swift holds it.
    private struct Spelling {
        let type: String
        let value: String
        let alignment: Int
    }

    private static let scalarNames: [ScalarKind: String] = [
        .bool: "UInt8", .char: "Int8", .uchar: "UInt8", .short: "Int16", .ushort: "UInt16", .int: "Int32",
        .uint: "UInt32", .long: "Int64", .ulong: "UInt64", .half: "Float16", .float: "Float",
    ]

    let entry: EntryPoint
    let arguments: ShaderArguments
    let frame: ShaderFrame

    var text: String {
        let types = arguments.inputs.buffers.filter { !$0.isWritten }.map { buffer in
            let name = SwiftSyntax.typeName(entry.name) + SwiftSyntax.typeName(buffer.name)
            let comment = "/// Buffer \(buffer.index) of `\(entry.name)`, laid out as Metal reads it."
            return ([comment] + SwiftSyntax.block("struct \(name)", members(of: buffer))).joined(separator: "\n")
        }
        return (types.isEmpty ? "// `\(entry.name)` reads no buffer." : types.joined(separator: "\n\n")) + "\n"
    }

    /// Nested structs are flattened, because Swift does not pad their ends as Metal does.
    private func members(of buffer: ShaderInputs.Buffer) -> [String] {
        var lines: [String] = []
        var end = 0
        func pad(to offset: Int, alignment: Int) {
            guard (end + alignment - 1) / alignment * alignment < offset else { return }
            let padding = Self.spelling(.array(.scalar(.uchar), count: offset - end), [])
            lines.append("var padding\(end): \(padding.type) = \(padding.value)")
        }
        for input in arguments.inputs.numbers where input.location.buffer == buffer.index {
            let numbers = arguments.value(of: input, in: frame)
            let type =
                input.isList ? .array(input.type, count: numbers.count / max(input.type.scalarCount, 1)) : input.type
            let spelling = Self.spelling(type, numbers[...])
            let member = input.path.dropFirst(input.path == buffer.name ? 0 : buffer.name.count)
            pad(to: input.location.offset, alignment: spelling.alignment)
            let note = input.followsFrame && arguments.values[input.path] == nil ? "  // Set this for each frame." : ""
            lines.append("var \(SwiftSyntax.identifier(String(member))): \(spelling.type) = \(spelling.value)\(note)")
            end = input.location.offset + type.size
        }
        return lines
    }

    /// Numbers that are missing are zero.
    private static func spelling(_ type: DataType, _ numbers: ArraySlice<Double>) -> Spelling {
        func parts(_ element: DataType, _ count: Int) -> [Spelling] {
            (0..<count).map { spelling(element, numbers.dropFirst($0 * element.scalarCount)) }
        }
        func tuple(_ parts: [Spelling]) -> Spelling {
            guard parts.count != 1 else { return parts[0] }
            return Spelling(
                type: "(\(parts.map(\.type).joined(separator: ", ")))",
                value: "(\(parts.map(\.value).joined(separator: ", ")))", alignment: parts.first?.alignment ?? 1)
        }

        switch type {
        case .scalar(let kind):
            let number = numbers.first ?? 0
            let value = kind == .float || kind == .half ? SwiftSyntax.literal(number) : wholeLiteral(number, kind: kind)
            return Spelling(type: scalarNames[kind] ?? "", value: value, alignment: kind.size)
        case .vector(let kind, let count, isPacked: false):
            let lanes = tuple(parts(.scalar(kind), count))
            return Spelling(
                type: "SIMD\(count)<\(scalarNames[kind] ?? "")>", value: "SIMD\(count)\(lanes.value)",
                alignment: min(type.size, 16))
        case .vector(let kind, let count, isPacked: true): return tuple(parts(.scalar(kind), count))
        case .matrix(let kind, let columns, let rows):
            return tuple(parts(.vector(kind, count: rows, isPacked: false), columns))
        case .array(let element, let count): return tuple(parts(element, count))
        case .structure(let layout): return spelling(.array(.scalar(.uchar), count: layout.size), [])
        }
    }

    /// The number that the shader gets, which has been clamped to its type.
    private static func wholeLiteral(_ number: Double, kind: ScalarKind) -> String {
        let bits = DataType.scalar(kind).packed([number]).reversed().reduce(0 as UInt64) { $0 << 8 | UInt64($1) }
        let unused = 64 - 8 * kind.size
        let isSigned = [.char, .short, .int, .long].contains(kind)
        return isSigned ? String(Int64(bitPattern: bits << unused) >> unused) : String(bits)
    }
}
