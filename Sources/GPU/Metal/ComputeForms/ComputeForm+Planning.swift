import MetalCompiler

extension ComputeForm {
    /// The planner's `main`: one thread that runs the vertex function for each vertex, and writes a ``DrawPlan``.
    static func planning(_ varyings: [Subroutine.Varying]) -> String {
        let gathering = varyings.enumerated().map { index, varying in
            let padding = String(repeating: ", 0.0", count: 4 - varying.width)
            return "values[v][\(index + 1)] = vec4(\(varying.name)\(padding));"
        }
        // With w the same at all vertices, perspective leaves the varyings linear.
        let levelLanes = ["vec4(0.0, 0.0, 0.0, 1.0)"] + varyings.map { $0.isFlat ? "vec4(1.0)" : "vec4(0.0)" }
        return """
            layout(local_size_x = 1) in;
            \(DrawPlan.inputDeclarations)
            layout(std430, binding = \(DrawPlan.storagePoint)) buffer \(DrawPlan.block(varyings: varyings.count));

            \(coverageTests)

            void main() {
                const int valueCount = \(varyings.count + 1);
                const vec4 levelLanes[valueCount] = vec4[](\(levelLanes.joined(separator: ", ")));
                int count = sheen_vertices.y;
                vec4 values[6][valueCount];
                vec2 points[6];
                vec2 low = vec2(1e30), high = -low;
                bool fits = true;
                for (int v = 0; v < count; v++) {
                    \(Subroutine.vertexID) = sheen_vertices.x + v;
                    \(Subroutine.name)();
                    vec4 position = \(Subroutine.position);
                    fits = fits && position.w > 0.0 && abs(position.z) <= position.w;
                    vec3 unit = position.xyz / position.w * 0.5 + 0.5;
                    // Rasterisers snap vertices to 1/256 of a pixel.
                    points[v] = round((sheen_viewport.xy + unit.xy * sheen_viewport.zw) * 256.0) / 256.0;
                    low = min(low, points[v]);
                    high = max(high, points[v]);
                    values[v][0] = vec4(points[v], unit.z, 1.0 / position.w);
                    \(gathering.joined(separator: "\n        "))
                }

                // Each value's plane through the first triangle has to hold for the second too.
                vec2 a = points[1] - points[0], b = points[2] - points[0];
                float area = sheen_cross(a, b);
                fits = fits && abs(area) >= 1.0;
                for (int k = 0; k < valueCount; k++) {
                    vec4 base = values[0][k], alongA = values[1][k] - base, alongB = values[2][k] - base;
                    vec4 perX = (alongA * b.y - alongB * a.y) / area, perY = (alongB * a.x - alongA * b.x) / area;
                    vec4 tolerance = 1e-6 * (abs(base) + abs(alongA) + abs(alongB));
                    for (int v = 0; v < count; v++) {
                        vec2 offset = points[v] - points[0];
                        vec4 change = values[v][k] - base;
                        fits = fits && change * levelLanes[k] == vec4(0.0)
                            && all(lessThanEqual(abs(perX * offset.x + perY * offset.y - change), tolerance));
                    }
                    sheen_planes[k] = mat3x4(base, perX, perY);
                }

                // Drivers differ over a pixel whose centre lies on an edge, so that is left to them.
                vec4 edges = clamp(vec4(low, high), sheen_window.xyxy, sheen_window.zwzw);
                fits = fits && all(greaterThan(abs(fract(edges) - 0.5), vec4(1.0 / 64.0)));
                vec4 box = ceil(edges - 0.5);
                fits = fits && (count == 3
                    ? sheen_triangle_holds(a, b, box + vec4(0.5, 0.5, -0.5, -0.5) - points[0].xyxy)
                    : sheen_is_rectangle(points, count, low, high));

                sheen_box = ivec4(box);
                uvec2 groups = uvec2(ceil((box.zw - box.xy) / \(groupSide).0));
                sheen_dispatch = fits ? uvec4(groups, 1u, sheen_dispatch.w + 1u) : uvec4(0u, 0u, 0u, sheen_dispatch.w);
                sheen_draw = uvec4(fits ? 0 : count, 1, sheen_vertices.x, 0);
                sheen_indexed_draw[0] = uvec4(fits ? 0 : count == 3 ? 3 : 6, 1, 0, 0);
            }

            """
    }

    private static let coverageTests: String = """
        float sheen_cross(vec2 a, vec2 b) {
            return a.x * b.y - a.y * b.x;
        }

        // Whether a box lies inside the triangle that has the sides a and b from the origin.
        bool sheen_triangle_holds(vec2 a, vec2 b, vec4 box) {
            float area = sheen_cross(a, b);
            vec4 s = (box.xzxz * b.y - box.yyww * b.x) / area, t = (box.yyww * a.x - box.xzxz * a.y) / area;
            return all(greaterThan(min(min(s, t), 1.0 - s - t), vec4(1e-6)));
        }

        // Whether the first and the last three points are the two halves of the box from low to high.
        bool sheen_is_rectangle(vec2 points[6], int count, vec2 low, vec2 high) {
            int first = 0, last = 0;
            for (int v = 0; v < count; v++) {
                ivec2 side = ivec2(equal(points[v], low)) + 2 * ivec2(equal(points[v], high));
                // One bit for each corner, in reading order, and none for any other point.
                int corner = side.x * side.y * side.y;
                if (v < 3) first |= corner;
                if (v >= count - 3) last |= corner;
            }
            return bitCount(first) == 3 && bitCount(last) == 3 && ((first ^ last) == 6 || (first ^ last) == 9);
        }
        """
}
