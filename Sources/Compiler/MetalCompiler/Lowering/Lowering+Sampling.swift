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
        let extras = [TextureOperand.layer, .reference].compactMap { use.operands[$0]?.cast(to: .float) }
        let parts = [point] + (use.type.dimensions == 1 ? [.float(0.5)] : []) + extras
        let coordinate =
            parts.count == 1 ? point : .construct(.vector(.float, parts.reduce(0) { $0 + $1.type.width }), parts)
        let compares = use.operands[.reference] != nil
        // GLSL cannot choose the level when it compares with a layer or a cube.
        let canChooseLevel = !compares || use.type.shape == .plane
        var (name, arguments) = ("texture", [uniform, coordinate])
        if let level = use.operands[.level] ?? (hasDerivatives ? nil : use.operands[.bias]) {
            if canChooseLevel { (name, arguments) = ("textureLod", arguments + [level]) }
        } else if let gradient = use.operands[.gradient].map(reusable) {
            (name, arguments) = (
                "textureGrad", arguments + [0, 1].map { Access(base: gradient, steps: [.member($0)]).code }
            )
        } else if let bias = use.operands[.bias], canChooseLevel {
            arguments.append(bias)
        }
        let result = Code.call(name, arguments, compares ? .float : use.texel)
        return use.type.isDepth ? result.prefix(1) : result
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
