import QuartzCore
import SheenViews

/// Shows an image.
open class UIImageView: UIView {
    // The image, and another for while it is highlighted.
    open var image: UIImage? { didSet { if image !== oldValue { imageDidChange() } } }
    open var highlightedImage: UIImage? { didSet { imageDidChange() } }
    open var isHighlighted: Bool = false { didSet { imageDidChange() } }
    /// The size and weight of a symbol that has none of its own.
    open var preferredSymbolConfiguration: UIImage.SymbolConfiguration? { didSet { imageDidChange() } }

    // An animation in place of the image. With no duration it has 30 frames a second, and with no count it never ends.
    open var animationImages: [UIImage]? { didSet { if animationImages == nil { stopAnimating() } } }
    open var animationDuration: TimeInterval = 0
    open var animationRepeatCount: Int = 0
    /// Every image has the standard range, so this has no meaning on Linux.
    open var preferredImageDynamicRange: UIImage.DynamicRange = .unspecified

    private var flipBook: FlipBook? { didSet { faceDidChange() } }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
    }

    /// A view of the image's size.
    public init(image: UIImage?) {
        self.image = image
        super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
        isUserInteractionEnabled = false
    }

    public required init?(coder: NSCoder) { nil }

    open override class var layerClass: AnyClass { ImageLayer.self }

    /// Whether ``animationImages`` are being played.
    open var isAnimating: Bool { flipBook?.frame(at: CACurrentMediaTime()) != nil }

    /// Plays ``animationImages`` from the first.
    open func startAnimating() {
        flipBook = FlipBook(animationImages ?? [], duration: animationDuration, repeatCount: animationRepeatCount)
    }

    /// Shows the image again.
    open func stopAnimating() { flipBook = nil }

    private var shown: UIImage? {
        let image: UIImage? = isHighlighted ? highlightedImage ?? image : image
        return image?.symbolConfiguration == nil
            ? preferredSymbolConfiguration.flatMap { image?.withConfiguration($0) } ?? image : image
    }

    open override var intrinsicContentSize: CGSize {
        shown.map { CGRect(origin: .zero, size: $0.size).inset(by: $0.alignmentRectInsets).size }
            ?? super.intrinsicContentSize
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { shown?.size ?? .zero }

    override func makeFace() -> AnyView? {
        // A subclass that plays its own frames hands them to the layer.
        guard layer.contents == nil else { return nil }
        let still: UIImage? = shown
        let picture: (UIImage) -> AnyView = { [gravity = contentMode.gravity, isMirrored] image in
            let view: AnyView = image.view(resizable: true)
            let isFlipped: Bool = isMirrored && image.flipsForRightToLeftLayoutDirection
            let placed = Container(Placement(size: image.size, gravity: gravity)) {
                if isFlipped { view.scaleEffect(x: -1) } else { view }
            }
            return AnyView(placed.foregroundStyle(.tint))
        }
        guard let book = flipBook ?? FlipBook(still?.images ?? [], duration: still?.duration ?? 0, repeatCount: 0)
        else {
            return still.map(picture)
        }
        return AnyView(Flipping(book: book) { ($0 ?? still).map(picture) })
    }

    private func imageDidChange() {
        layer.contents = nil
        faceDidChange()
        invalidateIntrinsicContentSize()
    }

    private struct Placement: Element {
        let size: CGSize
        let gravity: CALayerContentsGravity

        func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
            proposal.replacingUnspecifiedDimensions(by: size)
        }

        func placeChildren(in room: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
            box.subviews.first?.place(centeredIn: gravity.frame(of: size, in: CGRect(origin: .zero, size: room)))
        }
    }
}

/// Has its view's image give way to contents that the app sets.
private final class ImageLayer: CALayer {
    override var contents: Any? {
        didSet {
            guard (contents == nil) != (oldValue == nil), let view = delegate as? UIView else { return }
            MainThread.assume { view.faceDidChange() }
        }
    }
}
