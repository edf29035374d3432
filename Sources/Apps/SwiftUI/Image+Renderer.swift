extension Image {
    /// An image of `size` points that `renderer` draws at once, at the screen's scale and in its colour scheme.
    public init(
        size: CGSize, label: Text? = nil, opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear,
        renderer: @escaping (inout GraphicsContext) -> Void
    ) {
        let renderer = HandedOver(renderer)
        let (drawn, scale): (CGImage?, CGFloat) = MainThread.wait {
            let screen: Screen = Screen.current.untracked
            guard size.width > 0, size.height > 0 else { return (nil, screen.scale) }
            let canvas = Canvas(opaque: opaque) { context, _ in renderer.value(&context) }
            let painter = ImageRenderer(content: canvas.environment(\.colorScheme, screen.colorScheme))
            (painter.proposedSize, painter.scale) = (ProposedViewSize(size), screen.scale)
            return (painter.cgImage, screen.scale)
        }
        let pixels: CGImage = drawn ?? CGImage(width: 1, height: 1, premultipliedPixels: [0, 0, 0, 0])
        self = label.map { Image(pixels, scale: scale, label: $0) } ?? Image(decorative: pixels, scale: scale)
    }
}
