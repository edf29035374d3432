extension GraphicsContext {
    /// An image with the canvas's environment applied.
    public struct ResolvedImage {
        /// The image's own size.
        public let size: CGSize
        /// What fills a symbol or template, in place of the foreground style.
        public var shading: Shading?

        fileprivate let isTemplate: Bool
        fileprivate let draw: @MainActor (CGSize) -> DisplayItem?
    }

    /// One of the canvas's symbols.
    public struct ResolvedSymbol: Sendable {
        let box: Box
        /// The symbol's ideal size.
        public let size: CGSize
    }

    // MARK: Images

    /// Prepares an image for measuring and drawing.
    public func resolve(_ image: Image) -> ResolvedImage {
        let surroundings = HandedOver(environment)
        return MainThread.assume {
            let element = image.resizable().element(in: surroundings.value)
            return HandedOver(
                ResolvedImage(size: element.naturalSize, isTemplate: element.style != nil) { element.draw(in: $0) })
        }.value
    }

    /// Stretches an image over a rectangle.
    public func draw(_ image: ResolvedImage, in rect: CGRect, style: FillStyle = FillStyle()) {
        let (draw, placement) = (image.draw, CGAffineTransform(translationX: rect.minX, y: rect.minY))
        let fill = (image.isTemplate ? image.shading : nil)?.draw(in: environment, bounds: rect) {
            DisplayItem(DisplayNode(.shape(.rect(rect.standardized), .fill(evenOdd: false), $0)))
        }
        record {
            guard let item = draw(rect.standardized.size)?.transformed(by: placement) else { return nil }
            return fill?.under(.mask(item, isInverted: false)) ?? item
        }
    }

    /// Draws an image with its `anchor` at a point.
    public func draw(_ image: ResolvedImage, at point: CGPoint, anchor: UnitPoint = .center) {
        draw(image, in: CGRect(size: image.size, with: anchor, at: point))
    }

    /// Stretches an image over a rectangle.
    public func draw(_ image: Image, in rect: CGRect, style: FillStyle = FillStyle()) { draw(resolve(image), in: rect) }

    /// Draws an image with its `anchor` at a point.
    public func draw(_ image: Image, at point: CGPoint, anchor: UnitPoint = .center) {
        draw(resolve(image), at: point, anchor: anchor)
    }

    // MARK: Symbols

    /// The symbol with a tag.
    public func resolveSymbol<ID: Hashable>(id: ID) -> ResolvedSymbol? {
        let wanted = HandedOver(id)
        return MainThread.assume { [stage] in stage.symbols.first { $0.box.tag(as: ID.self) == wanted.value } }
    }

    /// Stretches a symbol over a rectangle.
    public func draw(_ symbol: ResolvedSymbol, in rect: CGRect) {
        func stretch(_ length: CGFloat, _ own: CGFloat) -> CGFloat { own > 0 ? length / own : 1 }
        let placement = CGAffineTransform(translationX: rect.minX, y: rect.minY)
            .scaledBy(x: stretch(rect.width, symbol.size.width), y: stretch(rect.height, symbol.size.height))
        record { symbol.box.displayItem?.transformed(by: placement) }
    }

    /// Draws a symbol with its `anchor` at a point.
    public func draw(_ symbol: ResolvedSymbol, at point: CGPoint, anchor: UnitPoint = .center) {
        draw(symbol, in: CGRect(size: symbol.size, with: anchor, at: point))
    }
}
