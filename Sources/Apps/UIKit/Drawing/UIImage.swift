import ImageFiles
import SheenAssets
import SheenSupport
import SheenViews

/// The type of `#imageLiteral`.
public typealias _ImageLiteralType = UIImage

/// A picture or a symbol.
public final class UIImage: NSObject, NSCopying, Sendable, _ExpressibleByImageLiteral {
    /// Where the top of a picture's pixels belongs.
    public enum Orientation: Int, Sendable {
        case up, down, left, right, upMirrored, downMirrored, leftMirrored, rightMirrored
    }

    /// Whether an image keeps its colours.
    public enum RenderingMode: Int, Sendable {
        case automatic, alwaysOriginal, alwaysTemplate
    }

    /// How the picture is shown. An image that is derived from another keeps these.
    struct Options: Sendable {
        var renderingMode: RenderingMode = .automatic
        var symbolConfiguration: SymbolConfiguration?
        var alignmentRectInsets: UIEdgeInsets = .zero
        var capInsets: UIEdgeInsets = .zero
        var resizingMode: ResizingMode = .stretch
        var flipsForRightToLeft: Bool = false
        var frames: [UIImage]?
        var duration: TimeInterval = 0
    }

    let options: Options
    let image: Image

    init(_ image: Image, options: Options) {
        self.image = image
        self.options = options
    }

    package convenience init(_ image: Image, configuration: Configuration? = nil) {
        self.init(image, options: Options(symbolConfiguration: configuration))
    }

    private convenience init(_ picture: Picture, scale: CGFloat) {
        self.init(Image(source: .picture(picture, scale: scale), label: nil))
    }

    /// An image with no pixels.
    public override convenience init() { self.init(cgImage: CGImage(width: 0, height: 0, premultipliedPixels: [])) }

    /// An image or a custom symbol from an asset catalogue, or a file in the bundle, if there is one of that name.
    public convenience init?(
        named name: String, in bundle: Bundle? = nil, compatibleWith traits: UITraitCollection? = nil
    ) {
        guard
            AssetCatalog.symbol(named: name, in: bundle ?? .main) != nil
                || AssetCatalog.image(named: name, in: bundle ?? .main, scale: 1, isDark: false) != nil
        else { return nil }
        self.init(Image(name, bundle: bundle))
    }

    /// An image from an asset catalogue.
    public convenience init(resource: ImageResource) { self.init(Image(resource)) }

    public convenience init(imageLiteralResourceName name: String) { self.init(Image(name)) }

    /// The icon that stands in for an SF Symbol. A symbol that has none is a placeholder; any other name gives `nil`.
    public convenience init?(systemName name: String) {
        guard SymbolVocabulary.covers(name) || Symbol.named(name) != nil else { return nil }
        self.init(Image(systemName: name))
    }

    /// An image from the bytes of a picture file.
    public convenience init?(data: Data, scale: CGFloat = 1) {
        self.init(data, named: "the data of a UIImage", scale: scale)
    }

    /// An image from a picture file.
    public convenience init?(contentsOfFile path: String) {
        guard let file = pathAsOnMac(path), let bytes = Log.warningOnFailure({ try fileContents(atPath: file) }) else {
            return nil
        }
        self.init(Data(bytes), named: "'\(file)'", scale: path.contains("@3x.") ? 3 : path.contains("@2x.") ? 2 : 1)
    }

    private convenience init?(_ data: Data, named subject: String, scale: CGFloat) {
        do {
            self.init(try Picture.shared(data: data), scale: scale)
        } catch {
            // Apps ask this way whether some bytes are a picture at all.
            if ImageFormat(data) != nil { Log.warnOnce("cannot draw \(subject): \(error)") }
            return nil
        }
    }

    /// An image of pixels, `scale` of them to a point.
    public convenience init(cgImage: CGImage, scale: CGFloat = 1, orientation: Orientation = .up) {
        let turns: [Image.Orientation] = [
            .up, .down, .left, .right, .upMirrored, .downMirrored, .leftMirrored, .rightMirrored,
        ]
        self.init(Image(decorative: cgImage, scale: scale, orientation: turns[orientation.rawValue]))
    }

    /// Whether the image keeps its colours.
    public var renderingMode: RenderingMode { options.renderingMode }

    /// The size and weight of a symbol, if it has been given any.
    public var symbolConfiguration: SymbolConfiguration? { options.symbolConfiguration }

    /// The size in points.
    public var size: CGSize {
        let (picture, scale, _) = asset
        return CGSize(width: picture.size.width / scale, height: picture.size.height / scale)
    }

    /// Pixels per point.
    public var scale: CGFloat { asset.scale }

    /// Always `up`: pixels are turned when the image is made.
    public var imageOrientation: Orientation { .up }

    /// The pixels, which are decoded each time.
    public var cgImage: CGImage? { size == .zero ? nil : PictureCodec.pixels(of: asset.picture) }

    /// The image, keeping its colours or not.
    public func withRenderingMode(_ mode: RenderingMode) -> UIImage {
        derived(image.renderingMode(mode == .automatic ? nil : mode == .alwaysTemplate ? .template : .original)) {
            $0.renderingMode = mode
        }
    }

    /// The image itself, which never changes.
    public func copy(with zone: NSZone? = nil) -> Any { self }

    func derived(_ other: Image? = nil, _ change: (inout Options) -> Void) -> UIImage {
        var options: Options = options
        change(&options)
        return UIImage(other ?? image, options: options)
    }

    private var asset: Image.Asset {
        var environment: EnvironmentValues = UITraitCollection.current.environment
        symbolConfiguration?.apply(to: &environment)
        return image.pixels(in: environment)
    }
}

extension Image {
    /// The same image as a UIKit one.
    public init(uiImage: UIImage) {
        self = uiImage.image
    }
}
