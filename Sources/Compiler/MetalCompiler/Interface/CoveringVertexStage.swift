/// The source of a vertex function that covers the target and feeds a fragment function whatever it asks for.
///
/// It draws a strip of four vertices, and takes the target's size as a `float2` in buffer 0.
package struct CoveringVertexStage {
    package static let functionName: String = "sheen_cover"
    package let source: String
    /// The keys of the varyings that run across the target. A `[[flat]]` one would differ between the two triangles.
    package let coordinateKeys: Set<String>

    /// The target reaches `margin` beyond a stitchable function's view on each side.
    package init(for entry: EntryPoint, margin: SIMD2<Double> = .zero) {
        let float2 = DataType.vector(.float, count: 2, isPacked: false)
        var varyings: [(type: DataType, key: String, value: String)] = []
        if entry.isStitchable {
            varyings = [
                (float2, Stitching.positionKey, "uv * viewSize + (2 * uv - 1) * float2(\(margin.x), \(margin.y))")
            ]
        }
        var readsPointSize = false
        for case .stageIn(let variables) in entry.parameters.map(\.role) {
            for variable in variables {
                readsPointSize = readsPointSize || variable.binding == .builtin("point_size")
                guard case .varying(let key, _) = variable.binding else { continue }
                let coordinate = variable.name == "screenCoord" ? "float2(uv.x, 1 - uv.y)" : "uv"
                varyings.append((variable.type, key, variable.type == float2 ? coordinate : "\(variable.type.name)(1)"))
            }
        }
        coordinateKeys = Set(varyings.filter { $0.type == float2 }.map(\.key))
        let members =
            varyings.enumerated().map { "\($1.type.name) v\($0) [[user(\($1.key))]];" }
            + (readsPointSize ? ["float size [[point_size]] = 1;"] : [])
        let assignments = varyings.enumerated().map { "out.v\($0) = \($1.value);" }
        source = """
            struct Corner {
                float4 sheen_position [[position]];
                \(members.joined(separator: "\n    "))
            };

            vertex Corner \(Self.functionName)(uint index [[vertex_id]], constant float2 &viewSize [[buffer(0)]]) {
                float2 uv = float2(index & 1, index >> 1);
                Corner out;
                out.sheen_position = float4(uv.x * 2 - 1, 1 - uv.y * 2, 0, 1);
                \(assignments.joined(separator: "\n    "))
                return out;
            }
            """
    }
}
