import SheenViews

extension UIImage {
    /// How the part of an image between its caps fills its room.
    public enum ResizingMode: Int, Sendable {
        case tile, stretch
    }

    /// The frames of an animated image.
    public var images: [UIImage]? { options.frames }
    /// The time that all its frames take.
    public var duration: TimeInterval { options.duration }
    /// The margins that layout leaves out, such as those of a shadow.
    public var alignmentRectInsets: UIEdgeInsets { options.alignmentRectInsets }
    /// The edges that keep their size when the image is resized.
    public var capInsets: UIEdgeInsets { options.capInsets }
    /// How the rest fills its room.
    public var resizingMode: ResizingMode { options.resizingMode }
    /// Whether an image view mirrors it in a right-to-left layout.
    public var flipsForRightToLeftLayoutDirection: Bool { options.flipsForRightToLeft }

    /// An image that an image view plays over and over. Elsewhere it is its first frame.
    public static func animatedImage(with images: [UIImage], duration: TimeInterval) -> UIImage? {
        images.first?.derived {
            $0.frames = images
            $0.duration = duration
        }
    }

    /// The image with margins that layout leaves out.
    public func withAlignmentRectInsets(_ insets: UIEdgeInsets) -> UIImage {
        derived { $0.alignmentRectInsets = insets }
    }

    /// The image with edges that keep their size when it is resized.
    public func resizableImage(withCapInsets capInsets: UIEdgeInsets, resizingMode: ResizingMode = .tile) -> UIImage {
        derived {
            $0.capInsets = capInsets
            $0.resizingMode = resizingMode
        }
    }

    /// The image, which an image view mirrors in a right-to-left layout.
    public func imageFlippedForRightToLeftLayoutDirection() -> UIImage { derived { $0.flipsForRightToLeft = true } }

    /// The image mirrored from side to side.
    public func withHorizontallyFlippedOrientation() -> UIImage {
        guard let cgImage else { return self }
        return UIImage(cgImage: cgImage, scale: scale, orientation: .upMirrored).withRenderingMode(renderingMode)
    }

    /// The image with its pixels decoded; `nil` if it has none.
    public func preparingForDisplay() -> UIImage? { cgImage.map { UIImage(cgImage: $0, scale: scale) } }

    /// The image with its pixels decoded, off the main thread.
    @concurrent public func byPreparingForDisplay() async -> UIImage? { preparingForDisplay() }

    /// The image stretched to a size in pixels, off the main thread.
    @concurrent public func byPreparingThumbnail(ofSize size: CGSize) async -> UIImage? { preparingThumbnail(of: size) }
}

extension UIImage {
    /// How far past white an image may go.
    public enum DynamicRange: Int, Sendable {
        case unspecified = -1
        case standard, constrainedHigh, high
    }
}
