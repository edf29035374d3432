import SheenSupport

extension Analyzer {
    private static let textureMethods: [String: TextureOperation] = [
        "sample": .sample, "sample_compare": .sample, "gather": .gather, "gather_compare": .gather, "read": .read,
        "write": .write, "get_width": .extent(axis: 0), "get_height": .extent(axis: 1), "get_depth": .extent(axis: 2),
        "get_array_size": .layerCount, "get_num_mip_levels": .levelCount, "fence": .fence,
    ]

    private static let samplingOptions: [String: TextureOperand] = [
        "level": .level, "bias": .bias, "min_lod_clamp": .minimumLevel, "gradient2d": .gradient,
        "gradient3d": .gradient,
        "gradientcube": .gradient,
    ]

    func callTextureMethod(
        _ name: String, of texture: Expression, _ type: TextureType, _ arguments: [Expression], at location: Location
    ) throws -> Expression {
        guard let operation = Self.textureMethods[name], !name.hasSuffix("_compare") || type.isDepth else {
            if name == "get_num_samples" || name.hasPrefix("atomic_") || name.hasPrefix("sparse_")
                || name.hasPrefix("calculate_")
            {
                throw Problem.unsupported("the texture method '\(name)'", at: location)
            }
            let suggestion = Self.didYouMean(Spelling.suggestion(for: name, among: Self.textureMethods.keys))
            throw Problem("no member named '\(name)' in '\(type.name)'" + suggestion, at: location)
        }
        guard type.allows(operation) else {
            throw Problem("'\(name)' is not available on '\(type.name)'", at: location)
        }
        var operands: [(role: TextureOperand, value: Expression)] = [(.texture, texture)]
        var rest = arguments[...]
        func take(_ role: TextureOperand, _ wanted: ValueType, isOptional: Bool = false) throws {
            guard let argument = rest.popFirst() else {
                if isOptional { return }
                throw Problem("too few arguments to '\(name)' of '\(type.name)'", at: location)
            }
            // Texel positions may be 16-bit too.
            let isShort = wanted.scalarKind == .uint && argument.type.unpacked == wanted.withKind(.ushort)
            operands.append((role, try isShort ? cast(argument, to: wanted) : convert(argument, to: wanted)))
        }
        var result =
            type.isDepth && operation != .gather ? ValueType.scalar(type.component) : .vector(type.component, 4)
        switch operation {
        case .sample, .gather:
            try take(.sampler, .sampler)
            try take(.coordinate, .numeric(.float, type.isCube ? 3 : type.dimensions))
            if type.isArray { try take(.layer, .uint) }
            if name.hasSuffix("_compare") { try take(.reference, .float) }
            while let option = rest.first, let role = option.type.structure.flatMap({ Self.samplingOptions[$0.name] }) {
                operands.append((role, role == .gradient ? option : field(0, of: option, at: location)))
                rest.removeFirst()
            }
            if !type.isCube { try take(.offset, .numeric(.int, type.dimensions), isOptional: true) }
            if operation == .gather, let component = rest.popFirst() {
                let lane = try constant(component, "the component to gather").scalar?.integer ?? 0
                operands.append((.component, Expression(Scalar(lane & 3, .int), at: location)))
            }
        case .read, .write:
            if operation == .write { try take(.value, result) }
            try take(.coordinate, .numeric(.uint, type.dimensions))
            if type.isCube { try take(.face, .uint) }
            if type.isArray { try take(.layer, .uint) }
            try take(.level, .uint, isOptional: true)
            if operation == .write { result = .void }
        case .extent, .layerCount, .levelCount:
            try take(.level, .uint, isOptional: true)
            result = .uint
        case .fence:
            result = .void
        }
        if let excess = rest.first {
            throw Problem("too many arguments to '\(name)' of '\(type.name)'", at: excess.location)
        }
        return Expression(.texture(operation, operands), result, at: location)
    }

    // MARK: Samplers

    func makeSampler(_ options: [Expression], at location: Location) throws -> Expression {
        var sampler = SamplerDescription()
        for option in options {
            let values = try constant(option, "a sampler option").scalars
            guard let first = values.first,
                sampler.apply(option.type.name, Int(first.integer), values.map { Float($0.real) })
            else {
                throw Problem("a value of type '\(option.type.name)' is not a sampler option", at: option.location)
            }
            if option.type.name.hasSuffix("filter"), option.type.name != "mip_filter", first.integer == 2 {
                throw Problem.unsupported("bicubic filtering", at: option.location)
            }
        }
        return Expression(.sampler(sampler), .sampler, at: location)
    }
}

extension TextureType {
    fileprivate func allows(_ operation: TextureOperation) -> Bool {
        switch operation {
        case .sample: access == .sample
        case .gather: access == .sample && dimensions == 2
        case .read: access != .write
        case .write: (access == .write || access == .readWrite) && !isDepth
        case .extent(let axis): axis < dimensions
        case .layerCount: isArray
        case .levelCount, .fence: true
        }
    }
}

extension SamplerDescription {
    /// Sets the option that a value of the named type stands for.
    fileprivate mutating func apply(_ type: String, _ index: Int, _ numbers: [Float]) -> Bool {
        let addresses: [Address] = [
            .clampToEdge, .repeat, .mirroredRepeat, .mirrorClampToEdge, .clampToZero, .clampToBorder,
        ]
        let comparisons: [Comparison] = [
            .never, .less, .equal, .lessEqual, .greater, .notEqual, .greaterEqual, .always,
        ]
        let (address, filter) = (addresses[safe: index] ?? .clampToEdge, index == 0 ? Filter.nearest : .linear)
        switch type {
        case "coord": usesPixelCoordinates = index == 1
        case "address": (addressS, addressT, addressR) = (address, address, address)
        case "s_address": addressS = address
        case "t_address": addressT = address
        case "r_address": addressR = address
        case "filter": (minFilter, magFilter) = (filter, filter)
        case "min_filter": minFilter = filter
        case "mag_filter": magFilter = filter
        case "mip_filter": mipFilter = index == 0 ? nil : index == 1 ? .nearest : .linear
        case "border_color": border = index == 0 ? .transparentBlack : index == 1 ? .opaqueBlack : .opaqueWhite
        case "compare_func": comparison = comparisons[safe: index] ?? .never
        case "max_anisotropy": maxAnisotropy = min(max(index, 1), 16)
        case "lod_clamp" where numbers.count == 2 && numbers[0] <= numbers[1]: levelRange = numbers[0]...numbers[1]
        default: return false
        }
        return true
    }
}
