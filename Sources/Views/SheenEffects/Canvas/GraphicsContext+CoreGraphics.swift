extension GraphicsContext {
    /// Draws with Core Graphics, on the CPU, into a bitmap that covers the clip.
    public func withCGContext(content: (CGContext) throws -> Void) rethrows {
        let (area, scale) = (clipBoundingRect.integral, environment.displayScale * hypot(transform.a, transform.b))
        guard let context = CGContext(size: area.size, scale: scale) else { return }
        context.translateBy(x: -area.minX, y: -area.minY)
        try content(context)
        guard let image = context.makeImage() else { return }
        let size = CGSize(width: CGFloat(image.width) / scale, height: CGFloat(image.height) / scale)
        draw(Image(decorative: image, scale: scale), in: CGRect(origin: area.origin, size: size))
    }
}
