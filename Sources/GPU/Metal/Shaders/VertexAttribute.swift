import MetalCompiler
import SheenSupport

/// One member of a vertex function's `[[stage_in]]` argument, and where it is read from.
struct VertexAttribute: Sendable {
    var name: String
    var location: Int
    var format: VertexLayout
    /// Whether the shader takes integers, which OpenGL ES must not convert.
    var isInteger: Bool
    var bufferIndex: Int
    var offset: Int
    var stride: Int
    var stepFunction: MTLVertexStepFunction
    var stepRate: Int

    /// As in Metal, what the descriptor says about attributes that the function does not take is ignored.
    static func all(of function: Function, in descriptor: MTLVertexDescriptor?) throws -> [VertexAttribute] {
        try function.signature.inputs.compactMap { input in
            guard case .attribute(let location) = input.binding else { return nil }
            let subject = "\(function.title): '\(input.name)' at attribute(\(location))"
            guard let attribute = descriptor?.attributes.elements[location], let format = VertexLayout(attribute.format)
            else {
                throw SheenError("\(subject) is not in the pipeline's vertexDescriptor")
            }
            let limit = function.owner.capabilities.vertexAttributes
            try require(location < limit, "\(subject) is beyond the device's \(limit) attributes")
            let layout = descriptor?.layouts.elements[attribute.bufferIndex] ?? MTLVertexBufferLayoutDescriptor()
            let strides = layout.stepFunction == .constant ? 0...2048 : 1...2048
            try require(
                strides.contains(layout.stride),
                "\(subject): layouts[\(attribute.bufferIndex)].stride is \(layout.stride)")
            try require((0..<1 << 30).contains(attribute.offset), "\(subject): its offset is \(attribute.offset)")
            let isInteger = input.type.componentKind?.isFloatingPoint == false
            try require(
                !isInteger || format.isInteger,
                "\(subject) is \(input.type.name), but its format is \(attribute.format)")
            return VertexAttribute(
                name: input.name, location: location, format: format, isInteger: isInteger,
                bufferIndex: attribute.bufferIndex,
                offset: attribute.offset, stride: layout.stride, stepFunction: layout.stepFunction,
                stepRate: max(1, layout.stepRate))
        }
    }

    /// The bytes from the start of the binding to the attribute that OpenGL counts as the first of a draw.
    func start(in call: DrawCall) -> Int {
        switch stepFunction {
        case .constant: offset
        case .perVertex: offset + call.baseVertex * stride
        case .perInstance: offset + (call.baseInstance + call.skippedInstances / stepRate) * stride
        }
    }

    /// Throws unless the buffer holds all that the draw is known to read. The driver guards against wild indices.
    func check(_ bound: BufferBinding?, for call: DrawCall, of function: Function) throws {
        var subject: String { "\(function.title): buffer(\(bufferIndex)), which holds attribute '\(name)'," }
        guard let bound else { throw SheenError("\(subject) is not bound") }
        let last =
            switch stepFunction {
            case .constant: 0
            case .perVertex: call.indices == nil ? call.first + call.count - 1 : 0
            case .perInstance: (call.instanceCount - 1) / stepRate
            }
        let end = start(in: call) + last * stride + format.size
        try require(end <= bound.length, "\(subject) needs \(end) bytes, but has \(bound.length)")
        try require(bound.offset + start(in: call) >= 0, "\(subject) starts after baseVertex \(call.baseVertex)")
    }
}
