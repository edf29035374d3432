import SheenSupport

extension EntrySignature {
    private static let qualifiers: Set<String> = [
        "user", "flat", "center_perspective", "center_no_perspective", "centroid_perspective",
        "centroid_no_perspective",
        "sample_perspective", "sample_no_perspective", "invariant", "function_constant", "maybe_unused", "unused",
        "aligned",
        "raster_order_group", "shared",
    ]

    /// The built-in values of a stage, and how many components each may have.
    private func builtins(isOutput: Bool) -> [String: ClosedRange<Int>] {
        switch (stage, isOutput) {
        case (.vertex, false): ["vertex_id": 1...1, "instance_id": 1...1, "base_vertex": 1...1, "base_instance": 1...1]
        case (.vertex, true): ["position": 4...4, "point_size": 1...1]
        case (.fragment, false):
            ["position": 4...4, "point_size": 1...1, "front_facing": 1...1, "point_coord": 2...2, "sample_id": 1...1]
        case (.fragment, true): ["depth": 1...1]
        default:
            [
                "thread_position_in_grid": 1...3, "thread_position_in_threadgroup": 1...3,
                "threadgroup_position_in_grid": 1...3,
                "threads_per_grid": 1...3, "threads_per_threadgroup": 1...3, "dispatch_threads_per_threadgroup": 1...3,
                "threadgroups_per_grid": 1...3, "grid_size": 1...3, "grid_origin": 1...3,
                "thread_index_in_threadgroup": 1...1, "thread_execution_width": 1...1, "threads_per_simdgroup": 1...1,
                "thread_index_in_simdgroup": 1...1, "simdgroup_index_in_threadgroup": 1...1,
                "simdgroups_per_threadgroup": 1...1, "dispatch_simdgroups_per_threadgroup": 1...1,
                "thread_index_in_quadgroup": 1...1, "quadgroup_index_in_threadgroup": 1...1,
                "quadgroups_per_threadgroup": 1...1, "dispatch_quadgroups_per_threadgroup": 1...1,
            ]
        }
    }

    private static func unsupportedFeature(_ attribute: String) -> String? {
        let words = attribute.split(separator: "_")
        if words.contains(where: { $0.hasPrefix("simdgroup") || $0.hasPrefix("quadgroup") || $0 == "execution" }) {
            return "SIMD and quad groups outside a kernel"
        }
        if words.contains("patch") { return "tessellation" }
        if words.contains("imageblock") { return "tile shading" }
        let others: [String] = [
            "clip_distance", "render_target_array_index", "viewport_array_index", "sample_mask", "stencil",
            "primitive_id",
            "barycentric_coord", "amplification_id", "amplification_count", "payload", "index",
        ]
        return others.contains(attribute) ? "this attribute" : nil
    }

    private func requireSupport(for attributes: [Attribute]) throws {
        for attribute in attributes where attribute.name != "index" || attribute.index != 0 {
            if let feature = Self.unsupportedFeature(attribute.name), builtins(isOutput: false)[attribute.name] == nil {
                throw Problem.unsupported("\(feature) ('\(attribute.name)')", at: attribute.location)
            }
        }
    }

    /// A `[[stage_in]]` parameter, and the values in it.
    func stageIn(named name: String, _ type: ValueType, _ attributes: [Attribute], at location: Location) throws -> (
        input: Input, fields: [StageField]
    ) {
        var fields: [StageField] = []
        if type.structure != nil {
            let input = try stageInput(type, isOutput: false, path: [], collecting: &fields)
            return (input, fields)
        }
        var own = attributes.filter { $0.name != "stage_in" }
        // A lone `float4` is what a vertex function with no struct returns.
        if stage == .fragment, type.width == 4, own.isEmpty { own = [Attribute(name: "position", location: location)] }
        let field = try stageField(named: name, type, own, isOutput: false, at: location)
        return (.stage(field), [field])
    }

    /// Flattens a struct that passes between stages.
    func stageInput(_ type: ValueType, isOutput: Bool, path: [Int], collecting fields: inout [StageField]) throws
        -> Input
    {
        var members: [Input] = []
        for (index, member) in (type.structure?.fields ?? []).enumerated() {
            guard fields.count < Limits.nesting else {
                throw Problem.limit("the number of values between stages", Limits.nesting, at: member.location)
            }
            if member.type.structure != nil {
                try requireSupport(for: member.attributes)
                members.append(
                    try stageInput(member.type, isOutput: isOutput, path: path + [index], collecting: &fields))
                continue
            }
            var field = try stageField(
                named: member.name, member.type, member.attributes, isOutput: isOutput, at: member.location)
            field.path = path + [index]
            fields.append(field)
            members.append(.stage(field))
        }
        return .group(members, type)
    }

    func stageField(
        named name: String, _ type: ValueType, _ attributes: [Attribute], isOutput: Bool, at location: Location
    ) throws -> StageField {
        try requireSupport(for: attributes)
        guard type.width > 0, type.scalarKind?.isWide == false, let data = type.dataType else {
            throw Problem("a value of type '\(type.name)' cannot pass between stages", at: location)
        }
        let binding = try binding(named: name, type, attributes, isOutput: isOutput, at: location)
        var variable = StageVariable(name: name, type: data, binding: binding)
        for place in Interpolation.Place.allCases {
            let isLinear: Bool = attributes[place.rawValue + "_no_perspective"] != nil
            guard isLinear || attributes[place.rawValue + "_perspective"] != nil else { continue }
            variable.interpolation.place = place
            variable.interpolation.hasPerspective = !isLinear
        }
        return StageField(variable: variable, type: type, location: location, attributes: attributes)
    }

    private func binding(
        named name: String, _ type: ValueType, _ attributes: [Attribute], isOutput: Bool, at location: Location
    ) throws -> StageVariable.Binding {
        let builtins = builtins(isOutput: isOutput)
        if let attribute = attributes.first(where: { builtins[$0.name] != nil }) {
            guard builtins[attribute.name]?.contains(type.width) == true else {
                throw Problem("the type '\(type.name)' is not valid for [[\(attribute.name)]]", at: location)
            }
            return .builtin(attribute.name)
        }
        if stage == .vertex, !isOutput, let index = attributes["attribute"]?.index { return .attribute(index) }
        if stage == .fragment, let index = attributes["color"]?.index { return .color(index) }
        // One struct may serve several stages, each of which ignores the others' attributes.
        let foreign: Set<String> = ["attribute", "position", "color"]
        if let unknown = attributes.first(where: { !Self.qualifiers.contains($0.name) && !foreign.contains($0.name) }) {
            let suggestion = Analyzer.didYouMean(Spelling.suggestion(for: unknown.name, among: builtins.keys))
            throw Problem("the attribute '\(unknown.name)' is not valid here" + suggestion, at: unknown.location)
        }
        guard stage == (isOutput ? .vertex : .fragment) else {
            throw Problem(
                "'\(name)' needs \(stage == .fragment ? "a [[color(n)]]" : "an [[attribute(n)]]") attribute",
                at: location)
        }
        return .varying(
            key: attributes["user"]?.text ?? name,
            isFlat: attributes["flat"] != nil || type.scalarKind?.isFloating == false)
    }
}
