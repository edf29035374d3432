extension Lowering {
    /// Calls a stitchable function the way that ``Stitching`` describes.
    func callStitchable(_ signature: EntrySignature, as kind: Stitching.Kind) throws {
        let pair = ValueType.vector(.float, 2)
        let position = varying(Stitching.positionKey, pair, direction: "in", isFlat: false)
        let frameData = Address(buffer: bindings.buffer(Stitching.frameBuffer, defaultBytes: 32))
        let argumentData = Address(
            buffer: bindings.buffer(Stitching.argumentBuffer, defaultBytes: signature.argumentBytes))
        let layerType = TextureType(shape: .plane, component: .half, access: .sample, isDepth: false)
        func transform(_ half: Int) throws -> Code { try read(pair, at: frameData.advanced(bytes: half * pair.size)) }
        func sampleLayer(at point: Code) throws -> Code {
            var sampler = SamplerDescription()
            (sampler.minFilter, sampler.magFilter) = (.linear, .linear)
            (sampler.addressS, sampler.addressT, sampler.addressR) = (.clampToZero, .clampToZero, .clampToZero)
            let use = TextureUse(
                index: Stitching.layerTexture, type: layerType,
                operands: [.coordinate: try point * transform(0) + transform(1)])
            return try sample(use, with: .constant(sampler), gathers: false)
        }
        func layer() throws -> Value {
            let (scale, offset) = (reusable(try transform(0)), reusable(try transform(1)))
            let axes: [[Code]] = [[scale.swizzled([0]), .float(0)], [.float(0), scale.swizzled([1])]]
            let info =
                axes.map { Code.construct(pair, $0) } + [
                    offset, .construct(pair, [.float(0)]), .construct(pair, [.float(1)]),
                ]
            return .aggregate([
                .resource(.texture(Stitching.layerTexture, layerType)),
                .data(.construct(.array(pair, info.count, decays: true), info)),
            ])
        }
        func argument(_ input: EntrySignature.Input) throws -> Value {
            switch input {
            case .bound(.builtin("position"), _, _): .data(position)
            case .bound(.builtin("color"), _, _): .data(try sampleLayer(at: position))
            case .bound(.builtin, _, _): try layer()
            case .bound(.value(_, let offset), let type, _):
                .data(try read(type, at: argumentData.advanced(bytes: offset)))
            case .bound(.array(_, let index, _), _, _):
                .pointer(.buffer(Address(buffer: bindings.buffer(index, defaultBytes: Self.defaultPointerBytes))))
            case .bound(let role, let type, _): try resource(role, type, hint: "")
            case .count(let offset, let type):
                .data(try read(.int, at: argumentData.advanced(bytes: offset)).converted(to: type))
            default: .none
            }
        }
        let arguments = try zip(signature.inputs, signature.function.parameters).map { input, parameter in
            try parameter.type.referent == nil ? argument(input) : .pointer(place(holding: argument(input)))
        }
        var result = try data(call(signature.function, arguments, at: location))
        if kind == .distortion { result = try sampleLayer(at: stable(result)) }
        emit(
            .assign(
                colorOutput(0, .float), nil, try result * read(.float, at: frameData.advanced(bytes: 2 * pair.size))))
    }
}

extension EntrySignature {
    fileprivate var argumentBytes: Int {
        inputs.reduce(0) { end, input in
            switch input {
            case .bound(.value(let type, let offset), _, _): offset + type.size
            case .count(let offset, _): offset + ValueType.int.size
            default: end
            }
        }
    }
}
