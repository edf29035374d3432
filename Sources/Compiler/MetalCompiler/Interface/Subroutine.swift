/// A vertex or fragment function as part of a kernel, whose `main` the host appends.
///
/// The stage's inputs and outputs are plain globals. What only a rasteriser can supply or take is refused: derivatives,
/// vertex attributes, points, facing, depth and integer varyings. Textures are sampled at their first level.
package enum Subroutine {
    /// A global of floats that passes between the stages. Both give it the same name.
    package struct Varying: Hashable, Sendable {
        package var name: String
        package var width: Int
        package var isFlat: Bool
    }

    /// Takes and returns nothing.
    package static let name: String = "sheen_stage"
    /// An `int`, for `gl_VertexID`. There is one instance.
    package static let vertexID: String = "sheen_vertex_id"
    /// A `vec4`, for `gl_Position` or `gl_FragCoord`.
    package static let position: String = "sheen_position"
    /// A `vec4`: the colour for the first attachment.
    package static let color: String = "sheen_color0"
    /// A `bool`, which a fragment function sets in place of `discard`.
    package static let isDiscarded: String = "sheen_is_discarded"
}
