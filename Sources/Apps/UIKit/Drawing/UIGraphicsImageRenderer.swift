/// The kind of pixels that a ``UIGraphicsImageRenderer`` makes.
public final class UIGraphicsImageRendererFormat {
    /// Pixels per point; 0 is the screen's.
    public var scale: CGFloat
    /// Whether the image has no alpha, and starts black.
    public var opaque: Bool = false

    init(scale: CGFloat) {
        self.scale = scale
    }

    /// The screen's scale, with alpha.
    public convenience init() { self.init(scale: UITraitCollection.current.displayScale) }

    /// The screen's scale, with alpha.
    public static func `default`() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }

    /// The screen's scale, with alpha.
    public static func preferred() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
}

/// What a ``UIGraphicsImageRenderer`` draws into.
public final class UIGraphicsImageRendererContext {
    /// The context, with its origin at the top left.
    public let cgContext: CGContext

    fileprivate init(_ context: CGContext) {
        cgContext = context
    }

    /// Fills a rectangle.
    public func fill(_ rect: CGRect) { cgContext.fill(rect) }

    /// Draws a line around a rectangle.
    public func stroke(_ rect: CGRect) { cgContext.stroke(rect) }
}

/// Makes images by drawing.
public final class UIGraphicsImageRenderer {
    /// The kind of pixels.
    public let format: UIGraphicsImageRendererFormat
    private let bounds: CGRect

    /// A renderer of some rectangle of the plane.
    public init(bounds: CGRect, format: UIGraphicsImageRendererFormat = .default()) {
        (self.bounds, self.format) = (bounds, format)
    }

    /// A renderer of images of a size in points.
    public convenience init(size: CGSize, format: UIGraphicsImageRendererFormat = .default()) {
        self.init(bounds: CGRect(origin: .zero, size: size), format: format)
    }

    /// What `actions` draws; an empty image if the size is.
    public func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
        let scale: CGFloat = format.scale > 0 ? format.scale : UITraitCollection.current.displayScale
        guard let context = CGContext(size: bounds.size, scale: scale, isOpaque: format.opaque) else {
            return UIImage()
        }
        context.translateBy(x: -bounds.minX, y: -bounds.minY)
        UIGraphicsPushContext(context)
        actions(UIGraphicsImageRendererContext(context))
        UIGraphicsPopContext()
        return context.makeImage().map { UIImage(cgImage: $0, scale: scale) } ?? UIImage()
    }

    /// The same as a PNG file.
    public func pngData(actions: (UIGraphicsImageRendererContext) -> Void) -> Data {
        image(actions: actions).pngData() ?? Data()
    }

    /// The same as a JPEG file.
    public func jpegData(withCompressionQuality quality: CGFloat, actions: (UIGraphicsImageRendererContext) -> Void)
        -> Data
    {
        image(actions: actions).jpegData(compressionQuality: quality) ?? Data()
    }
}
