import CoreGraphics

/// Which part of a quad is painted. `Coverage.h` reads the vectors, which are in the quad's own space.
struct Coverage {
    enum Kind: UInt8, Sendable {
        case full, box, rounded, roundedStroke, ellipse, ellipseStroke, shadow, atlas, alpha, inverseAlpha

        var vectorCount: Int {
            switch self {
            case .full: 0
            case .atlas, .alpha, .inverseAlpha: 1
            case .box, .shadow: 2
            case .rounded, .roundedStroke, .ellipse, .ellipseStroke: 3
            }
        }
    }

    var kind: Kind
    var first: SIMD4<Float> = SIMD4()
    var second: SIMD4<Float> = SIMD4()
    var third: SIMD4<Float> = SIMD4()
    var texture: Texture?

    static var full: Coverage { Coverage(kind: .full) }
}

extension Coverage {
    init(_ kind: Kind, _ shape: RoundedBox, halfWidth: CGFloat = 0) {
        self.init(
            kind: kind, first: shape.box.vector, second: shape.radii,
            third: SIMD4(shape.smoothing.x, shape.smoothing.y, Float(halfWidth), 0))
    }

    /// A texture whose first texel lies at `(x, y)`.
    init(_ kind: Kind, _ texture: Texture, x: CGFloat, y: CGFloat) {
        let texel = (Float(1 / texture.bounds.width), Float(1 / texture.bounds.height))
        self.init(kind: kind, first: SIMD4(Float(-x), Float(-y), texel.0, texel.1), texture: texture)
    }

    init(shadowOf silhouette: Silhouette, sigma: CGFloat) {
        let corner = silhouette.cornerSize
        self.init(
            kind: .shadow, first: silhouette.box.vector,
            second: SIMD4(Float(corner.width), Float(corner.height), Float(sigma), 0))
    }
}
