/// The places where a ``Subroutine`` differs from a stage that a rasteriser runs.
extension Lowering {
    /// Whether neighbouring pixels run in step, which derivatives need.
    var hasDerivatives: Bool { stage != .vertex && stage != .kernel && !options.isSubroutine }

    func beginSubroutine() {
        module.interface.append("vec4 \(Subroutine.position);")
        module.interface.append(
            stage == .vertex ? "int \(Subroutine.vertexID);" : "bool \(Subroutine.isDiscarded) = false;")
    }

    func requireRasterizer(for feature: String) throws {
        if options.isSubroutine { throw unsupported("\(feature) outside a rasteriser") }
    }

    /// Refuses a value between stages that a subroutine has no global for.
    func checkSubroutine(passes field: EntrySignature.StageField) throws {
        let isSupplied =
            switch field.variable.binding {
            case .attribute: false
            case .varying: stage == .vertex || field.type.scalarKind?.isFloating == true
            case .color: true
            case .builtin(let name): !["front_facing", "point_coord", "point_size", "depth"].contains(name)
            }
        if !isSupplied { try requireRasterizer(for: "'\(field.variable.name)'") }
    }

    /// The position that a vertex function gives, or that a fragment function is given.
    var stagePosition: Code {
        let name = options.isSubroutine ? Subroutine.position : stage == .vertex ? "gl_Position" : "gl_FragCoord"
        return .global(name, .vector(.float, 4))
    }

    var vertexID: Code { .global(options.isSubroutine ? Subroutine.vertexID : "gl_VertexID", .int) }

    var instanceID: Code { options.isSubroutine ? .int(0) : .global("gl_InstanceID", .int) }

    /// A subroutine runs on, as a discarded fragment does in Metal.
    var discardLine: Line {
        guard options.isSubroutine else { return .jump("discard") }
        return .assign(.global(Subroutine.isDiscarded, .bool, isImmutable: false), nil, .literal(Scalar(true)))
    }
}
