import CoreGraphics
import SheenDisplay

/// A rounded rectangle in the form that the shaders take.
struct RoundedBox: Equatable {
    var box: Box
    /// Clockwise from the top left.
    var radii: SIMD4<Float> = .zero
    /// Along each axis, from 0 for circular corners to 1 for continuous ones that have all the room they want.
    var smoothing: SIMD2<Float> = SIMD2()

    /// How far a continuous corner runs along an edge beyond its radius, in radii.
    private static let continuousReach: CGFloat = 0.5287

    var largestRadius: CGFloat { CGFloat(max(max(radii.x, radii.y), max(radii.z, radii.w))) }

    var isCircular: Bool { smoothing.x == 0 && smoothing.y == 0 }

    var hasOneRadius: Bool { radii.x == radii.y && radii.y == radii.z && radii.z == radii.w }

    /// The largest box within the shape: a band across it, a band down it, or what lies between the corners' middles.
    var interior: Box {
        let (across, down, between) = interiors
        let band = across.area > down.area ? across : down
        return band.area > between.area ? band : between
    }

    func contains(_ other: Box) -> Bool {
        let (across, down, between) = interiors
        return across.contains(other) || down.contains(other) || between.contains(other)
    }

    /// The shape in pixels, or `nil` when the transform would change its form.
    func applying(_ transform: ProjectionTransform) -> RoundedBox? {
        let radius = largestRadius
        guard transform.isUpright, transform.m11 == transform.m22 || radius == 0 else { return nil }
        let scale = Float(transform.m11)
        // Up to eight pixels the two kinds of corner are a tenth of a pixel apart.
        return RoundedBox(
            box: transform.bounds(of: box),
            radii: SIMD4(radii.x * scale, radii.y * scale, radii.z * scale, radii.w * scale),
            smoothing: radius * transform.m11 > 8 ? smoothing : SIMD2())
    }

    private var interiors: (Box, Box, Box) {
        let radius = largestRadius
        let (x, y): (CGFloat, CGFloat) = (smoothing.x > 0 ? 1.33 : 1, smoothing.y > 0 ? 1.33 : 1)
        return (box.outset(x: 0, y: -y * radius), box.outset(x: -x * radius, y: 0), box.outset(by: -0.3 * radius))
    }
}

extension RoundedBox {
    /// `nil` for an outline, and for an ellipse that is no circle.
    init?(_ geometry: ShapeGeometry) {
        switch geometry {
        case .roundedRect(let rect, let corners, let isContinuous):
            self.init(box: Box(rect))
            let limit: CGFloat = min(box.width, box.height) / 2
            func fitted(_ radius: CGFloat) -> Float { radius > 0 ? Float(min(radius, limit)) : 0 }
            radii = SIMD4(
                fitted(corners.topLeft), fitted(corners.topRight), fitted(corners.bottomRight),
                fitted(corners.bottomLeft))
            guard isContinuous, largestRadius > 0 else { return }
            func room(along side: CGFloat) -> Float {
                Float((side / 2 / largestRadius - 1.001) / Self.continuousReach).unit
            }
            smoothing = SIMD2(room(along: box.width), room(along: box.height))
        case .ellipse(let rect) where rect.size.width == rect.size.height:
            self.init(box: Box(rect), radii: SIMD4(repeating: Float(abs(rect.size.width) / 2)))
        case .ellipse, .outline:
            return nil
        }
    }
}
