/// How a `[[stitchable]]` function is called once it has been wrapped in a fragment shader.
///
/// The shader reads one `float2` varying, ``positionKey``: the position in the view's space, in points. It returns
/// a premultiplied colour. The function's own textures take indices from 1, and its arrays buffers from 2.
package enum Stitching {
    package enum Kind: Hashable, Sendable {
        case color, distortion, layer, fill
    }

    package static let positionKey: String = "sheen_view_position"
    /// The view's premultiplied picture. It is sampled linearly and is transparent outside.
    package static let layerTexture: Int = 0
    /// Holds a `float4` `t` and then a `float` `opacity`. The layer's normalised coordinate is
    /// `position * t.xy + t.zw`, and the result is multiplied by `opacity`.
    package static let frameBuffer: Int = 0
    /// Holds the plain arguments and the arrays' counts.
    package static let argumentBuffer: Int = 1
}
