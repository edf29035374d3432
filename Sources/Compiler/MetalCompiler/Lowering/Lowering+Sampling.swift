extension Lowering {
    /// Samples or gathers, doing in the shader whatever OpenGL ES's samplers cannot.
    func sample(_ use: TextureUse, with sampler: Bindings.SampledTexture.Sampler, gathers: Bool) throws -> Code {
        var known: SamplerDescription?
        if case .constant(let description) = sampler { known = description }
        if case .argument(let index) = sampler { known = options.samplers[index] }
        let (state, dimensions) = (known ?? SamplerDescription(), use.type.dimensions)
        guard var point = use.operands[.coordinate] else { throw Problem("a sample needs a coordinate", at: location) }
        let extent = size(of: use, level: nil).prefix(dimensions).cast(to: .float)
        if state.usesPixelCoordinates { point = point / extent }
        if let offset = use.operands[.offset], offset.uniformValue != 0 {
            point = point + offset.cast(to: .float) / extent
        }
        let modes = use.type.isCube ? [] : Array([state.addressS, state.addressT, state.addressR].prefix(dimensions))
        if modes.contains(.mirrorClampToEdge) {
            let whole = reusable(point)
            point = .construct(
                point.type,
                modes.indices.map {
                    modes[$0] == .mirrorClampToEdge
                        ? .call("abs", [whole.swizzled([$0])], .float) : whole.swizzled([$0])
                })
        }
        let uniform = bindings.sampled(
            .texture(index: use.index), use.type, sampler: sampler, comparesDepth: use.operands[.reference] != nil)
        guard gathers else {
            return bordered(point, extent, modes, state, isLinear: state.magFilter == .linear) {
                lookUp(uniform, use, at: $0)
            }
        }
        guard !use.type.isCube else { throw unsupported("gathering from a cube texture") }
        var texelUse = use
        for role in [TextureOperand.layer, .reference] { texelUse.operands[role] = use.operands[role].map(reusable) }
        texelUse.operands[.level] = .float(0)
        let corner = stable(Code.call("floor", [point * extent - .float(0.5)], point.type))
        let lane = Int(use.operands[.component]?.literal?.integer ?? 0)
        let texels = [(0.5, 1.5), (1.5, 1.5), (1.5, 0.5), (0.5, 0.5)].map { x, y -> Code in
            let centre = (corner + .construct(point.type, [.float(x), .float(y)])) / extent
            let texel = bordered(centre, extent, modes, state, isLinear: false) {
                lookUp(uniform, texelUse, at: $0)
            }
            return texel.swizzled([min(lane, texel.type.width - 1)])
        }
        return .construct(use.texel, texels)
    }

    private func lookUp(_ uniform: Code, _ use: TextureUse, at point: Code) -> Code {
        var use: TextureUse = use
        // Where there are no derivatives, the level that a bias is added to is 0.
        if !hasDerivatives, use.operands[.gradient] == nil {
            use.operands[.level] = use.operands[.level] ?? use.operands[.bias]
            use.operands[.bias] = nil
        }
        if let least = use.operands.removeValue(forKey: .minimumLevel) {
            return lookUp(uniform, use, at: stable(point), notBelow: stable(least))
        }
        let compares: Bool = use.operands[.reference] != nil
        // Without an extension, GLSL takes gradients but no level when it compares with a layer or a cube.
        let lacksLevels: Bool =
            compares && use.type.shape != .plane && (use.operands[.level] ?? use.operands[.bias]) != nil
        let needsGradients: Bool = lacksLevels && !options.comparesAtLevels
        if lacksLevels, !needsGradients { module.extensions.insert("GL_EXT_texture_shadow_lod") }
        let point: Code = needsGradients ? reusable(point) : point
        let extras = [TextureOperand.layer, .reference].compactMap { use.operands[$0]?.cast(to: .float) }
        let parts = [point] + (use.type.dimensions == 1 ? [.float(0.5)] : []) + extras
        let coordinate =
            parts.count == 1 ? point : .construct(.vector(.float, parts.reduce(0) { $0 + $1.type.width }), parts)
        var (name, arguments) = ("texture", [uniform, coordinate])
        if let level = use.operands[.level] {
            name = needsGradients ? "textureGrad" : "textureLod"
            arguments += needsGradients ? gradients(giving: level, use, at: point) : [level]
        } else if use.operands[.gradient] != nil || needsGradients {
            name = "textureGrad"
            arguments += gradients(of: use, at: point)
        } else if let bias = use.operands[.bias] {
            arguments.append(bias)
        }
        let result = Code.call(name, arguments, compares ? .float : use.texel)
        return use.type.isDepth ? result.prefix(1) : result
    }

    /// Takes the level `least` where the sampler would choose a finer one.
    private func lookUp(_ uniform: Code, _ use: TextureUse, at point: Code, notBelow least: Code) -> Code {
        var use: TextureUse = use
        for role in TextureOperand.allCases { use.operands[role] = use.operands[role].map(stable) }
        var fixed: TextureUse = use
        if use.operands[.level] != nil || (!hasDerivatives && use.operands[.gradient] == nil) {
            fixed.operands[.level] = .call("max", [use.operands[.level] ?? .float(0), least], .float)
            return lookUp(uniform, fixed, at: point)
        }
        fixed.operands[.level] = least
        let steps: [Code] = gradients(of: use, at: point).map { texels(along: $0, use, at: point) }
        let isFiner: Code = Code.call("max", steps, .float).applying(.less, .call("exp2", [least], .float))
        // The usual sample needs its neighbours, so every pixel takes it.
        let usual: Code = stable(lookUp(uniform, use, at: point))
        return .ternary(isFiner, lookUp(uniform, fixed, at: point), usual)
    }

    /// The gradients that were given, or else the coordinate's own with the bias.
    private func gradients(of use: TextureUse, at point: Code) -> [Code] {
        if let given = use.operands[.gradient].map(reusable) {
            return [0, 1].map { Access(base: given, steps: [.member($0)]).code }
        }
        let scale: Code = stable(Code.call("exp2", [use.operands[.bias] ?? .float(0)], .float))
        return ["dFdx", "dFdy"].map { Code.call($0, [point], point.type) * scale }
    }

    /// Gradients from which the sampler works out `level`.
    private func gradients(giving level: Code, _ use: TextureUse, at point: Code) -> [Code] {
        let width: Code = size(of: use, level: nil).swizzled([0]).cast(to: .float)
        module.addHelper("vec2 sheen_texel_step(vec2 p)", "return vec2(1.0, 0.0);")
        module.addHelper(
            "vec3 sheen_texel_step(vec3 p)",
            """
            vec3 size = abs(p);
            float side = 2.0 * max(size.x, max(size.y, size.z));
            return size.x >= max(size.y, size.z) ? vec3(0.0, side, 0.0) : vec3(side, 0.0, 0.0);
            """)
        let step: Code = stable(
            Code.call("sheen_texel_step", [point], point.type) * (Code.call("exp2", [level], .float) / width))
        return [step, step]
    }

    /// How many texels of the first level a change of the coordinate crosses.
    private func texels(along change: Code, _ use: TextureUse, at point: Code) -> Code {
        let extent: Code = size(of: use, level: nil).cast(to: .float)
        guard use.type.isCube else { return .call("length", [change * extent.prefix(use.type.dimensions)], .float) }
        module.addHelper(
            "float sheen_face_distance(vec3 p, vec3 change)",
            """
            vec3 size = abs(p);
            vec3 axis = size.x >= max(size.y, size.z) ? vec3(1, 0, 0) : size.y >= size.z ? vec3(0, 1, 0) : vec3(0, 0, 1);
            float major = dot(p, axis);
            return 0.5 * length(change - p * (dot(change, axis) / major)) / abs(major);
            """)
        return Code.call("sheen_face_distance", [point, change], .float) * extent.swizzled([0])
    }

    /// Fades a sample that is clamped to the edge into the border colour, as filtering across the edge would.
    private func bordered(
        _ point: Code, _ extent: Code, _ modes: [SamplerDescription.Address], _ state: SamplerDescription,
        isLinear: Bool, _ sample: (Code) -> Code
    ) -> Code {
        let axes = modes.indices.filter { modes[$0] == .clampToZero || modes[$0] == .clampToBorder }
        if axes.isEmpty || state.hasZeroBorder && options.hostSuppliesZeroBorders { return sample(point) }
        let point = reusable(point)
        let (texel, type) = (sample(point), module.name(of: .numeric(.float, axes.count)))
        let product =
            axes.count == 1 ? "weight" : "xyz".prefix(axes.count).map { "weight.\($0)" }.joined(separator: " * ")
        let (name, formula) =
            isLinear
            ? ("sheen_coverage", "clamp(min(p, 1.0 - p) * size + 0.5, 0.0, 1.0)")
            : ("sheen_inside", "step(0.0, p) - step(1.0, p)")
        module.addHelper("float \(name)(\(type) p, \(type) size)", "\(type) weight = \(formula);\nreturn \(product);")
        let coverage = Code.call(name, [point.swizzled(axes), extent.swizzled(axes)], .float)
        guard modes.contains(.clampToBorder), state.border != .transparentBlack, texel.scalarKind.isFloating else {
            return texel * coverage.cast(to: texel.scalarKind)
        }
        let shade = Code.float(state.border == .opaqueWhite ? 1 : 0)
        let border = texel.type.width == 1 ? shade : .construct(texel.type, [shade, shade, shade, .float(1)])
        return .call("mix", [border, texel, coverage], texel.type)
    }
}
