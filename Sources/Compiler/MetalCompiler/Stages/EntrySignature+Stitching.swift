extension EntrySignature {
    mutating func bindStitchable(as requested: Stitching.Kind?) throws {
        let kind = try requested ?? stitchingKind()
        stage = .stitchable(kind)
        var rest = function.parameters[...]
        for name in kind == .color ? ["position", "color"] : kind == .layer ? ["position", "layer"] : ["position"] {
            guard let parameter = rest.popFirst() else { break }
            add(parameter.name, .builtin(name), at: parameter.location)
            inputs.append(.bound(.builtin(name), parameter.type, parameter.location))
        }
        var (end, nextTexture, nextBuffer) = (0, Stitching.layerTexture + 1, Stitching.argumentBuffer + 1)
        func place(_ type: ValueType) -> Int {
            let offset = end.roundedUp(toMultipleOf: type.alignment)
            end = offset + type.size
            return offset
        }
        var evaluator = ConstantEvaluator()
        while let parameter = rest.popFirst() {
            let (type, location) = (parameter.type.referent?.type ?? parameter.type, parameter.location)
            let role: Parameter.Role
            var count: Input?
            if case .texture(let texture) = type {
                role = .texture(index: nextTexture, type: texture, count: 1)
                nextTexture += 1
            } else if case .pointer(let target) = type,
                let element = target.type.isVoid ? .scalar(.uchar) : target.type.dataType
            {
                var countOffset: Int?
                if let next = rest.first, next.type.width == 1, next.type.scalarKind?.isInteger == true {
                    let offset = place(.int)
                    (countOffset, count) = (offset, .count(offset: offset, rest.removeFirst().type))
                }
                role = .array(element: element, bufferIndex: nextBuffer, countOffset: countOffset)
                nextBuffer += 1
            } else if let data = type.dataType {
                role = .value(data, offset: place(type))
            } else {
                throw Problem("SwiftUI cannot pass an argument of type '\(type.name)'", at: location)
            }
            let defaultValue = parameter.initializer.flatMap { evaluator.evaluate($0) }?.scalars.map(\.real)
            add(parameter.name, role, at: location, defaultValue: defaultValue)
            inputs += [.bound(role, type, location)] + [count].compactMap { $0 }
        }
    }

    private func stitchingKind() throws -> Stitching.Kind {
        let types = function.parameters.map { ($0.type.referent?.type ?? $0.type).unpacked }
        let result = function.result
        guard types.first == .vector(.float, 2), result.scalarKind?.isFloating == true,
            result.width == 2 || result.width == 4
        else {
            throw Problem(
                "a stitchable function must take a float2 position first, and return a half4 colour or a float2 position",
                at: function.location,
                kind: .refusal)
        }
        if result.width == 2 { return .distortion }
        if types[safe: 1]?.name == "SwiftUI::Layer" { return .layer }
        return types[safe: 1] == .vector(.half, 4) ? .color : .fill
    }
}
