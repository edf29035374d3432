import SheenSupport

/// A style that repeats an image.
public struct ImagePaint: ShapeStyle {
    public var image: Image
    /// The part of the image to repeat, in fractions of its size.
    public var sourceRect: CGRect
    /// The size of each copy, relative to the image's own.
    public var scale: CGFloat

    /// By default the whole image repeats at its own size.
    public init(image: Image, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1), scale: CGFloat = 1) {
        self.image = image
        self.sourceRect = sourceRect
        self.scale = scale
    }

    public func _resolveStyle(in environment: EnvironmentValues) -> _ResolvedStyle {
        let asset = image.pixels(in: environment)
        let (picture, factor) = (crop(asset.picture), scale / asset.scale)
        guard factor > 0, factor.isFinite else { return ResolvedStyle(.color(.clear)) }
        return ResolvedStyle(
            .pattern(picture, tile: CGSize(width: picture.size.width * factor, height: picture.size.height * factor)))
    }

    private func crop(_ picture: Picture) -> Picture {
        guard sourceRect != CGRect(x: 0, y: 0, width: 1, height: 1) else { return picture }
        let area = sourceRect.applying(CGAffineTransform(scaleX: picture.size.width, y: picture.size.height))
        guard let part = PictureCodec.pixels(of: picture)?.cropping(to: area) else {
            Log.warnOnce("ImagePaint cannot cut its sourceRect from the image, and repeats all of it")
            return picture
        }
        return Picture(part)
    }
}

extension ShapeStyle where Self == ImagePaint {
    /// A style that repeats an image.
    public static func image(
        _ image: Image, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1), scale: CGFloat = 1
    ) -> ImagePaint {
        ImagePaint(image: image, sourceRect: sourceRect, scale: scale)
    }
}
