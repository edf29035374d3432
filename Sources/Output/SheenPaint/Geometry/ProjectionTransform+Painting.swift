import CoreGraphics
import SheenDisplay

extension ProjectionTransform {
    init(scaleX: CGFloat, scaleY: CGFloat, x: CGFloat = 0, y: CGFloat = 0) {
        self.init()
        (m11, m22, m31, m32) = (scaleX, scaleY, x, y)
    }

    /// Whether it only moves and stretches, so that boxes stay boxes.
    var isUpright: Bool { m12 == 0 && m21 == 0 && m13 == 0 && m23 == 0 && m33 == 1 && m11 > 0 && m22 > 0 }

    /// Whether it is affine and keeps angles.
    var isConformal: Bool {
        let sameLengths: Bool = abs(hypot(m11, m12) - hypot(m21, m22)) < 1e-6
        return isAffine && sameLengths && abs(m11 * m21 + m12 * m22) < 1e-6
    }

    /// The transform without its perspective.
    var affine: CGAffineTransform { CGAffineTransform(a: m11, b: m12, c: m21, d: m22, tx: m31, ty: m32) }

    /// The transform for a child at `offset`.
    func entering(_ offset: CGPoint) -> ProjectionTransform {
        var result = self
        result.m31 += offset.x * m11 + offset.y * m21
        result.m32 += offset.x * m12 + offset.y * m22
        result.m33 += offset.x * m13 + offset.y * m23
        return result
    }

    /// The transform for a child under `inner`, or `nil` when that leaves nothing to see. Rounding error is dropped,
    /// so that a whole turn is upright again.
    func entering(_ inner: ProjectionTransform) -> ProjectionTransform? {
        var result = inner.concatenating(self)
        func clean(_ value: inout CGFloat) { if abs(value) < 1e-12 { value = 0 } }
        clean(&result.m12)
        clean(&result.m21)
        clean(&result.m13)
        clean(&result.m23)
        if abs(result.m33 - 1) < 1e-12 { result.m33 = 1 }
        var inverse = result
        return inverse.invert() && (result.m31 + result.m32).isFinite ? result : nil
    }

    /// The transform followed by a move.
    func moved(x: CGFloat, y: CGFloat) -> ProjectionTransform {
        concatenating(ProjectionTransform(scaleX: 1, scaleY: 1, x: x, y: y))
    }

    func bounds(of box: Box) -> Box {
        guard isUpright else { return box.minX.isFinite ? Box(bounds(of: box.rect)) : .empty }
        return Box(
            minX: box.minX * m11 + m31, minY: box.minY * m22 + m32,
            maxX: box.maxX * m11 + m31, maxY: box.maxY * m22 + m32)
    }

    /// The part of `box` that can land in `pixels`, with `margin` to spare.
    func part(of box: Box, landingIn pixels: Box, margin: CGFloat) -> Box {
        let inverse = inverted()
        let isInFront: Bool = pixels.corners.allSatisfy { inverse.depth(at: $0) > 0 }
        return isInFront ? box.intersection(inverse.bounds(of: pixels).outset(by: margin)) : box
    }

    /// The most pixels that one unit covers anywhere in `box`.
    func magnification(in box: Box) -> CGFloat {
        guard !isUpright else { return max(m11, m22) }
        return derivatives(in: box).reduce(0) { max($0, hypot($1.a, $1.b), hypot($1.c, $1.d)) }
    }

    /// `box` grown so that its image is a pixel larger all round, which leaves room for antialiasing.
    func outsetByPixel(_ box: Box) -> Box {
        var (x, y): (CGFloat, CGFloat) = (0, 0)
        for step in derivatives(in: box) {
            let area: CGFloat = abs(step.a * step.d - step.b * step.c)
            (x, y) = (max(x, hypot(step.c, step.d) / area), max(y, hypot(step.a, step.b) / area))
        }
        let limit: CGFloat = isAffine ? .infinity : max(box.width, box.height)
        return box.outset(x: min(x, limit), y: min(y, limit))
    }

    private func depth(at point: CGPoint) -> CGFloat { point.x * m13 + point.y * m23 + m33 }

    /// The linear maps that the transform comes to at those corners of `box` that lie in front of the eye.
    private func derivatives(in box: Box) -> [CGAffineTransform] {
        guard !isAffine else { return [affine] }
        return box.corners.filter { depth(at: $0) > 1e-4 }.map { corner in
            let (image, depth) = (corner.applying(self), depth(at: corner))
            let (a, b): (CGFloat, CGFloat) = (m11 - image.x * m13, m12 - image.y * m13)
            let (c, d): (CGFloat, CGFloat) = (m21 - image.x * m23, m22 - image.y * m23)
            return CGAffineTransform(a: a / depth, b: b / depth, c: c / depth, d: d / depth, tx: 0, ty: 0)
        }
    }
}

extension Box {
    fileprivate var corners: [CGPoint] {
        [CGPoint(x: minX, y: minY), CGPoint(x: maxX, y: minY), CGPoint(x: minX, y: maxY), CGPoint(x: maxX, y: maxY)]
    }
}

extension CGFloat {
    /// The next of a few sizes, so that what is drawn for one frame of a zoom serves for its neighbours too.
    func roundedUp(stepsPerDoubling steps: CGFloat) -> CGFloat {
        exp2((log2(self) * steps - 1e-6).rounded(.up) / steps)
    }
}
