import CoreGraphics
import MetalCompiler
import SheenDisplay
import SheenSupport

extension ShaderPass {
    /// Checks the two functions and the input, and packs it. `size` is in points.
    package func bindings(vertex: EntryPoint, fragment: EntryPoint, size: CGSize) throws(SheenError) -> PassBindings {
        try vertex.require(.vertex)
        try fragment.require(.fragment)
        return PassBindings(
            vertex: try bindings(for: vertex, size: size), fragment: try bindings(for: fragment, size: size))
    }

    private func bindings(for entry: EntryPoint, size: CGSize) throws(SheenError) -> StageBindings {
        var bindings = StageBindings()
        for parameter in entry.parameters {
            switch parameter.role {
            case .buffer(0, let type, _, _):
                let viewport = DataType.vector(.float, count: 2, isPacked: false)
                bindings.buffers[0] = viewport.packed([Double(size.width), Double(size.height)]).padded(to: type.size)
            case .buffer(1, let type, _, _):
                do {
                    bindings.buffers[1] = try input.bytes(for: parameter, of: type)
                } catch {
                    throw SheenError("the input does not suit '\(entry.name)': \(error)")
                }
            case .sampler(let index):
                bindings.samplers.append(index)
            case .buffer, .texture:
                throw entry.unsupplied(
                    parameter, because: "the view gives only its size in buffer 0 and its input in buffer 1")
            default:
                break
            }
        }
        return bindings
    }
}

extension ShaderPass.Input {
    fileprivate func bytes(for parameter: Parameter, of type: DataType) throws(SheenError) -> [UInt8] {
        switch self {
        case .named(var values) where type.scalarKind == nil:
            for field in type.fields where field.type.scalarCount == 3 {
                // A colour comes both ways, since only the shader knows whether it wants the alpha.
                if let opaque = values[field.path + ".rgb"] { values[field.path] = opaque }
            }
            return try type.packed(byName: values)
        case .named(let values):
            // A bare parameter may be called anything when there is only one value to give it.
            let only: [Double]? = values.count == 1 ? values.first?.value : nil
            guard let numbers = values[parameter.name] ?? only, numbers.count == type.scalarCount else {
                throw SheenError("there is no \(type.name) value for '\(parameter.name)'")
            }
            return type.packed(numbers)
        case .bytes(let data):
            if let missing = type.fields.first(where: { $0.offset + $0.type.unpaddedSize > data.count && !$0.isPadding }
            ) {
                let subject =
                    missing.path.isEmpty ? "'\(parameter.name)'" : "member '\(missing.path)' of '\(type.name)'"
                throw SheenError(
                    "\(subject) is a \(missing.type.name) at byte \(missing.offset), but there are only \(data.count) bytes"
                )
            }
            return Array(data).padded(to: type.size)
        }
    }
}

extension DataType.Field {
    fileprivate var isPadding: Bool { NameWords(path).contains(anyOf: ["pad", "padding", "unused", "reserved"]) }
}

extension [UInt8] {
    fileprivate func padded(to length: Int) -> [UInt8] { self + repeatElement(0, count: Swift.max(length - count, 0)) }
}
