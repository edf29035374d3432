import CoreGraphics

/// Something done to a subtree as a whole.
package enum DisplayEffect: Sendable {
    case opacity(Double)
    case transform(ProjectionTransform)
    case clip(ShapeGeometry, evenOdd: Bool)
    /// Multiplies by the alpha of another subtree, or by one minus it.
    case mask(DisplayItem, isInverted: Bool)
    case blend(BlendMode)
    /// Keeps the blend modes inside from reaching what lies behind.
    case isolate
    /// A Gaussian of standard deviation `radius`. An opaque blur extends its edges instead of fading them.
    case blur(radius: CGFloat, isOpaque: Bool)
    case shadow(Shadow)
    case colorMatrix(ColorTransform)
    /// `color` where alpha lies in the range, and nothing elsewhere.
    case alphaThreshold(min: Double, max: Double, color: RGBA)
    case shader(ShaderEffect)
}

package struct Shadow: Hashable, Sendable {
    package enum Placement: Sendable {
        case behind, inside
        /// The shadow without what casts it.
        case alone
    }

    package var color: RGBA
    /// The standard deviation of the blur.
    package var radius: CGFloat
    package var offset: CGSize
    package var placement: Placement

    package init(color: RGBA, radius: CGFloat, offset: CGSize, placement: Placement = .behind) {
        self.color = color
        self.radius = radius
        self.offset = offset
        self.placement = placement
    }
}

/// An affine map of colours with straight alpha: each channel is the dot product with its row, plus its bias.
package struct ColorTransform: Hashable, Sendable {
    package var red: SIMD4<Float> = SIMD4(1, 0, 0, 0)
    package var green: SIMD4<Float> = SIMD4(0, 1, 0, 0)
    package var blue: SIMD4<Float> = SIMD4(0, 0, 1, 0)
    package var alpha: SIMD4<Float> = SIMD4(0, 0, 0, 1)
    package var bias: SIMD4<Float> = .zero

    package init() {}
}
