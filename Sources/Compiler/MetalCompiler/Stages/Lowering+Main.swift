/// Writes `main`, which gathers an entry point's arguments, calls it and hands on its result.
extension Lowering {
    /// What a uniform block is assumed to hold behind a pointer: the least that OpenGL ES allows.
    static let defaultPointerBytes: Int = 16384

    func lowerMain(_ signature: EntrySignature) throws -> TranslatedShader {
        if options.isSubroutine { beginSubroutine() }
        if case .stitchable(let kind) = stage {
            try callStitchable(signature, as: kind)
        } else {
            if stage == .kernel { beginKernel() }
            let arguments = try zip(signature.inputs, signature.function.parameters).map { input, parameter in
                let value = try self.value(of: input, hint: parameter.name)
                if case .bound = input { return value }
                return parameter.type.referent == nil ? value : Value.pointer(place(holding: value))
            }
            let result = try call(signature.function, arguments, at: location)
            if case .data(let code) = result {
                try handOn(
                    signature.outputs.count == 1 && code.type.structure == nil ? code : stable(code), signature.outputs)
            }
        }
        let hasReport: Bool = reportLoops()
        if options.version == .es310, hasDerivatives,
            signature.function.attributes["early_fragment_tests"] != nil || (hasReport && canTestEarly(signature))
        {
            module.interface.append("layout(early_fragment_tests) in;")
        }
        let name = options.isSubroutine ? Subroutine.name : "main"
        module.routines.append(
            Routine(name: name, result: .void, parameters: [], body: frame.prologue + setup + frame.lines))
        keepThreadsInLockstep()
        if case .stitchable = stage { module.unguardedFractions = FractionGuards.needless(in: module) }
        bindings.shader.geometryGLSL = options.outline?.glsl(passing: outlinedVaryings)
        return bindings.finish()
    }

    /// Whether nobody could tell if hidden fragments were skipped. Drivers stop doing so once a shader has a report.
    private func canTestEarly(_ signature: EntrySignature) -> Bool {
        !discardsFragments && !options.alphaGivesCoverage && bindings.writtenBuffers.isEmpty
            && bindings.shader.images.isEmpty
            && !signature.outputs.contains { $0.variable.binding == .builtin("depth") }
    }

    private func value(of input: EntrySignature.Input, hint: String) throws -> Value {
        switch input {
        case .stage(let field):
            location = field.location
            return .data(try exists(field) ? read(field).converted(to: field.type) : zeroCode(field.type))
        case .group(let members, let type):
            let parts = try members.map { try value(of: $0, hint: hint) }
            return type.holdsHandles ? .aggregate(parts) : .data(.construct(type, try parts.map(data)))
        case .bound(let role, let type, let site):
            location = site
            return try resource(role, type, hint: hint)
        case .count:
            return .none
        }
    }

    func resource(_ role: Parameter.Role, _ type: ValueType, hint: String) throws -> Value {
        switch role {
        case .buffer(let index, let data, let isPointer, _):
            return .pointer(
                .buffer(
                    Address(
                        buffer: bindings.buffer(index, defaultBytes: isPointer ? Self.defaultPointerBytes : data.size)))
            )
        case .texture(let index, let texture, let count):
            let textures = (index..<index + count).map { Value.resource(.texture($0, texture)) }
            return type.isArray ? .aggregate(textures) : textures[0]
        case .sampler(let index):
            return .resource(.sampler(.argument(index: index)))
        case .threadgroupMemory(let index, let data):
            let element = type.target?.type ?? .uint
            guard type.isPointer else { return .pointer(try sharedMemory(hint, element)) }
            let array = ValueType.array(
                element.isVoid ? .uint : element, max((options.threadgroupMemory[index] ?? 0) / data.size, 1),
                decays: true)
            return .pointer(try self.element(.int(0), of: sharedMemory(hint, array), array))
        default:
            return .none
        }
    }

    private func exists(_ field: EntrySignature.StageField) -> Bool {
        field.attributes["function_constant"]?.condition.flatMap { evaluator.evaluate($0) }?.scalar?.isTrue ?? true
    }

    // MARK: Inputs

    private func read(_ field: EntrySignature.StageField) throws -> Code {
        try checkSubroutine(passes: field)
        switch field.variable.binding {
        case .attribute(let index):
            return declareInterface("layout(location = \(index)) in", "sheen_attribute\(index)", field.type)
        case .varying(let key, let isFlat):
            let value: Code = varying(
                key, field.type, direction: "in", isFlat: isFlat && !options.smoothVaryings.contains(key))
            return linearWeight(for: key, direction: "in").map { value / $0 } ?? value
        case .color(let index) where options.hasFramebufferFetch:
            module.extensions.insert("GL_EXT_shader_framebuffer_fetch")
            fetchedColors.insert(index)
            return stable(colorOutput(index, field.type.scalarKind ?? .float)).prefix(field.type.width)
        case .color(let index):
            let type = TextureType(
                shape: .plane, component: field.type.scalarKind ?? .float, access: .read, isDepth: false)
            let pixel = stagePosition.prefix(2)
            let arguments = [
                bindings.sampled(.colorAttachment(index), type, sampler: .none), .construct(.vector(.int, 2), [pixel]),
                .int(0),
            ]
            return Code.call("texelFetch", arguments, .vector(type.component.carrier, 4)).prefix(field.type.width)
        case .builtin(let name):
            return builtinInput(name).prefix(field.type.width)
        }
    }

    private func builtinInput(_ name: String) -> Code {
        switch name {
        case "vertex_id": return vertexID.cast(to: .uint) + builtinInput("base_vertex")
        case "instance_id": return instanceID.cast(to: .uint) + bindings.systemValue(.firstInstance, "first_instance")
        case "base_vertex": return bindings.systemValue(.baseVertex, "base_vertex")
        case "base_instance": return bindings.systemValue(.baseInstance, "base_instance")
        case "position" where options.shadesEachSample:
            // Metal gives the pixel's centre, and OpenGL the sample's own place.
            let centre: Code = Code.call("floor", [stagePosition.prefix(2)], .vector(.float, 2)) + .float(0.5)
            return .construct(stagePosition.type, [centre, stagePosition.swizzled([2, 3])])
        case "position": return stagePosition
        case "sample_id" where options.shadesEachSample:
            module.extensions.insert("GL_OES_sample_variables")
            return declare("sample", .int, .global("gl_SampleID", .int)).code.cast(to: .uint)
        case "sample_id": return .uint(0)
        case "front_facing": return .global("gl_FrontFacing", .bool)
        case "point_size": return varying("point_size", .float, direction: "in", isFlat: false)
        case "point_coord":
            // The copy is `highp`, which GLSL's own is not.
            let point = declare("point", .vector(.float, 2), .global("gl_PointCoord", .vector(.float, 2))).code
            return .construct(point.type, [point.swizzled([0]), .float(1) - point.swizzled([1])])
        default: return kernelInput(name)
        }
    }

    /// GLSL passes no `bool` between stages.
    func declareInterface(_ qualifier: String, _ name: String, _ type: ValueType) -> Code {
        let carrier =
            type.scalarKind == .bool ? type.withKind(.uint) : type.withKind(type.scalarKind?.carrier ?? .float)
        let declaration = (options.isSubroutine ? "" : qualifier + " ") + module.declaration(of: name, carrier) + ";"
        if !module.interface.contains(declaration) { module.interface.append(declaration) }
        return .global(name, carrier, isImmutable: qualifier.hasSuffix("in"))
    }

    // MARK: Outputs

    private func handOn(_ result: Code, _ outputs: [EntrySignature.StageField]) throws {
        func value(of field: EntrySignature.StageField) -> Code {
            Access(base: result, steps: field.path.map { .member($0) }).code
        }
        let position: Code? = outputs.first { $0.variable.binding == .builtin("position") }.map(value(of:))
        for field in outputs where exists(field) {
            try checkSubroutine(passes: field)
            var value: Code = value(of: field)
            let target: Code
            switch field.variable.binding {
            case .varying(let key, let isFlat):
                target = varying(
                    key, field.type, direction: "out", isFlat: isFlat || options.flatVaryings.contains(key))
                if let weight = linearWeight(for: key, direction: "out"), let w = position?.swizzled([3]) {
                    emit(.assign(weight, nil, w))
                    value = value * w
                }
            case .color(let index), .attribute(let index):
                target = colorOutput(index, field.type.scalarKind ?? .float)
                let padding = [0.0, 0, 0, 1].dropFirst(value.type.width).map(value.number)
                if !padding.isEmpty { value = .construct(target.type, [value] + padding) }
            case .builtin("position"):
                target = stagePosition
                if field.attributes["invariant"] != nil, !options.isSubroutine {
                    module.interface.append("invariant gl_Position;")
                }
                value = clipPosition(reusable(value.cast(to: .float)))
            case .builtin("point_size"):
                target = .global("gl_PointSize", .float)
                emit(
                    .assign(varying("point_size", .float, direction: "out", isFlat: false), nil, value.cast(to: .float))
                )
            case .builtin:
                target = .global("gl_FragDepth", .float)
            }
            emit(.assign(target, nil, value.converted(to: target.type)))
        }
    }

    /// Metal's position in OpenGL's clip space.
    private func clipPosition(_ position: Code) -> Code {
        let (x, y, z, w) = (
            position.swizzled([0]), position.swizzled([1]), position.swizzled([2]), position.swizzled([3])
        )
        let across: Code = options.mirrorsX ? unary(.negate, x, .float) : x
        let down: Code = options.mirrorsY ? y : unary(.negate, y, .float)
        let depth: Code = options.clipsDepthFromZero ? z : z * .float(2) - w
        guard options.correctsViewport else { return .construct(.vector(.float, 4), [across, down, depth, w]) }
        let bits: Code = bindings.systemValue(.viewportCorrection, "viewport_correction", .vector(.uint, 4))
        let correction: Code = stable(number(from: bits, .float))
        let point: Code = Code.construct(.vector(.float, 2), [across, down]) * correction.prefix(2)
        return .construct(.vector(.float, 4), [point + correction.swizzled([2, 3]) * w, depth, w])
    }

    func colorOutput(_ index: Int, _ kind: ScalarKind) -> Code {
        let direction: String = fetchedColors.contains(index) ? "inout" : "out"
        return declareInterface("layout(location = \(index)) \(direction)", "sheen_color\(index)", .vector(kind, 4))
    }
}
