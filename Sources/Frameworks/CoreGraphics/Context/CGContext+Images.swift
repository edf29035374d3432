extension CGContext {
    /// Stretches an image over a rectangle, with its top row where y is greatest. Tiled, it fills the clip.
    public func draw(_ image: CGImage, in rect: CGRect, byTiling: Bool = false) {
        guard let sampler = ImageSampler(image, over: rect, in: self, repeats: byTiling) else { return }
        shade(byTiling ? state.clip : coverage(of: rect), with: sampler.color)
    }

    /// Limits drawing to a rectangle, and within it by the alpha of an image, or the levels of a grey one that has none.
    public func clip(to rect: CGRect, mask: CGImage) {
        clip(to: rect)
        guard let sampler = ImageSampler(mask, over: rect, in: self, repeats: false) else { return }
        let toUser: CGAffineTransform = userToPixels.inverted()
        state.clip.scale { x, y in
            let color: SIMD4<Float> = sampler.color(at: CGPoint(centerOfPixel: x, y).applying(toUser))
            return mask.isGrayMask ? color.x : color.w
        }
    }

    /// Draws an image upright in a space whose y points down.
    package func drawFlipped(_ image: CGImage, in rect: CGRect) {
        restoringState {
            concatenate(CGAffineTransform(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: rect.minY + rect.maxY))
            draw(image, in: rect)
        }
    }
}

/// Reads an image that has been laid over a rectangle of a context's user space.
private struct ImageSampler {
    private let image: CGImage
    private let toImage: CGAffineTransform
    private let repeats: Bool
    private let isSmooth: Bool
    /// How many of the image's pixels one of the context's spans along each side, up to a limit.
    private let footprint: Int

    init?(_ image: CGImage, over rect: CGRect, in context: CGContext, repeats: Bool) {
        guard image.width > 0, image.height > 0, !rect.isEmpty else { return nil }
        toImage = CGAffineTransform(scaleX: CGFloat(image.width) / rect.width, y: -CGFloat(image.height) / rect.height)
            .translatedBy(x: -rect.minX, y: -rect.maxY)
        (self.image, self.repeats, isSmooth) = (image, repeats, context.interpolationQuality != .none)
        let step: CGAffineTransform = context.userToPixels.inverted().concatenating(toImage)
        let span: CGFloat = abs(step.a * step.d - step.b * step.c).squareRoot()
        footprint = span >= 2 ? Int(min(span, 16)) : 1
    }

    func color(at point: CGPoint) -> SIMD4<Float> {
        let place: CGPoint = point.applying(toImage)
        guard abs(place.x) < 1e9, abs(place.y) < 1e9 else { return .zero }
        // A box of `footprint` pixels, whose edges weigh the pixels that they cut by area. One pixel is bilinear.
        let half: CGFloat = isSmooth ? CGFloat(footprint) / 2 : 0
        let (left, top) = (place.x - half, place.y - half)
        let (x, y) = (Int(left.rounded(.down)), Int(top.rounded(.down)))
        guard isSmooth else { return pixel(x, y) }
        func weight(_ step: Int, cut: CGFloat) -> Float { Float(step == 0 ? 1 - cut : step == footprint ? cut : 1) }
        var sum: SIMD4<Float> = .zero
        for row in 0...footprint {
            for column in 0...footprint {
                sum +=
                    pixel(x + column, y + row) * weight(column, cut: left - CGFloat(x))
                    * weight(row, cut: top - CGFloat(y))
            }
        }
        return sum / Float(footprint * footprint)
    }

    private func pixel(_ x: Int, _ y: Int) -> SIMD4<Float> {
        func inside(_ index: Int, _ count: Int) -> Int {
            repeats ? (index % count + count) % count : min(max(index, 0), count - 1)
        }
        let (bytes, start) = (image.pixels, (inside(y, image.height) * image.width + inside(x, image.width)) * 4)
        return SIMD4<Float>(SIMD4(bytes[start], bytes[start + 1], bytes[start + 2], bytes[start + 3])) / 255
    }
}
