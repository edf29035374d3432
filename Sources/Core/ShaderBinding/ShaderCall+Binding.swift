import Foundation
import MetalCompiler
import SheenDisplay
import SheenSupport

/// What to bind for a stitchable function, apart from ``Stitching/frameBuffer`` and its layer.
package struct CallBindings: Equatable, Sendable {
    package var stage: StageBindings = StageBindings()
    /// A fill whose first argument is a `half4` has the signature of a colour effect. Its layer is all this colour.
    package var layerColor: SIMD4<Float>?
    /// Whether the function hides all that is behind it.
    package var isOpaque: Bool = false
}

extension ShaderCall {
    /// Checks the function's kind and the arguments, and packs them.
    package func bindings(for entry: EntryPoint, as use: ShaderUse) throws(SheenError) -> CallBindings {
        var (bindings, given) = (CallBindings(), arguments)
        bindings.isOpaque = entry.isOpaque
        if use == .fill, entry.stage == .stitchable(.color), case .color(let color)? = given.first {
            bindings.layerColor = color.premultiplied
            given.removeFirst()
        } else {
            try entry.require(.stitchable(use.kind))
        }
        let parameters = entry.parameters.filter { $0.typeName != nil }
        func mismatch(_ detail: String) -> SheenError {
            let expected = parameters.map { "\($0.typeName ?? "") \($0.name)" }.joined(separator: ", ")
            let actual = given.map(\.summary).joined(separator: ", ")
            return SheenError("'\(entry.name)' \(detail): it expects (\(expected)) and was given (\(actual))")
        }
        guard parameters.count == given.count else {
            throw mismatch("takes \(parameters.count) argument\(parameters.count == 1 ? "" : "s"), not \(given.count)")
        }
        for (parameter, argument) in zip(parameters, given) where !bind(argument, to: parameter, in: &bindings.stage) {
            throw mismatch("cannot take \(argument.summary) as '\(parameter.name)'")
        }
        return bindings
    }

    private func bind(_ argument: Argument, to parameter: Parameter, in stage: inout StageBindings) -> Bool {
        func store(_ numbers: [Double], as type: DataType, at offset: Int) -> Bool {
            var bytes: [UInt8] = stage.buffers[Stitching.argumentBuffer] ?? []
            bytes += repeatElement(0, count: max(offset + type.size - bytes.count, 0))
            type.pack(numbers, into: &bytes, at: offset)
            stage.buffers[Stitching.argumentBuffer] = bytes
            return type.scalarCount == numbers.count
        }
        switch (parameter.role, argument) {
        case (.value(let type, let offset), .floats(let floats)):
            return store(floats.map(Double.init), as: type, at: offset)
        case (.value(let type, let offset), .color(let color)):
            return store(color.numbers, as: type, at: offset)
        case (.value(let type, let offset), .boundingRect):
            return store(
                [bounds.minX, bounds.minY, bounds.width, bounds.height].map(Double.init), as: type, at: offset)
        case (.texture(let index, let type, 1), .image(let picture)):
            stage.textures[index] = .picture(picture)
            return type.shape == .plane
        case (.array(let element, let index, let countOffset), _):
            guard let (bytes, count) = argument.contents(asArrayOf: element) else { return false }
            // A buffer cannot be empty.
            stage.buffers[index] = bytes + repeatElement(0, count: max(element.size - bytes.count, 0))
            return countOffset.map { store([Double(count)], as: .scalar(.int), at: $0) } ?? true
        default:
            return false
        }
    }
}

extension ShaderCall.Argument {
    /// The argument as the developer wrote it.
    fileprivate var summary: String {
        switch self {
        case .floats(let floats): floats.count == 1 ? ".float" : ".float\(floats.count)"
        case .color: ".color"
        case .floatArray: ".floatArray"
        case .colorArray: ".colorArray"
        case .data: ".data"
        case .image: ".image"
        case .boundingRect: ".boundingRect"
        }
    }

    /// The bytes behind a pointer, and the count that follows it.
    fileprivate func contents(asArrayOf element: DataType) -> ([UInt8], Int)? {
        switch self {
        case .data(let data):
            (Array(data), data.count)
        case .floatArray(let floats) where element.scalarKind == .half:
            (DataType.array(.scalar(.half), count: floats.count).packed(floats.lazy.map(Double.init)), floats.count)
        case .floatArray(let floats) where element.scalarKind == .float || element.scalarKind == nil:
            (floats.withUnsafeBytes { Array($0) }, floats.count)
        case .colorArray(let colors) where element.scalarCount == 4:
            (DataType.array(element, count: colors.count).packed(colors.flatMap(\.numbers)), colors.count)
        default:
            nil
        }
    }
}

extension Parameter {
    /// `nil` for a parameter that the caller does not give.
    fileprivate var typeName: String? {
        switch role {
        case .value(let type, _): type.name
        case .array(let element, _, _): "array of \(element.name)"
        case .texture: "texture2d"
        default: nil
        }
    }
}

extension ShaderUse {
    fileprivate var kind: Stitching.Kind {
        switch self {
        case .colorEffect: .color
        case .distortionEffect: .distortion
        case .layerEffect: .layer
        case .fill: .fill
        }
    }
}

extension RGBA {
    fileprivate var numbers: [Double] { premultiplied.indices.map { Double(premultiplied[$0]) } }
}
