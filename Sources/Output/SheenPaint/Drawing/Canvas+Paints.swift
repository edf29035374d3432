import CoreGraphics
import Metal
import SheenDisplay
import SheenSupport

extension Canvas {
    /// The brush for one of a node's paints; `nil` when it would paint nothing.
    func brush(for paint: Paint, of node: DisplayNode, _ state: DrawState) -> Brush? {
        switch paint {
        case .color(let color):
            color.alpha > 0 ? Brush(color) : nil
        case .gradient(let gradient):
            Brush(gradient)
        case .pattern(let picture, let tile, let opacity):
            brush(picture, over: Box(tile), Sampling(usesMipmaps: true, repeats: true), of: node, state)?.faded(
                to: Float(opacity))
        case .shader(let call, let opacity):
            brush(call, filling: node, state)?.faded(to: Float(opacity))
        case .backdrop(let radius, let saturation, let tint, let opacity):
            brush(behind: node, radius: radius, saturation: saturation, tint: tint, state)?.faded(to: Float(opacity))
        }
    }

    func draw(_ image: ImageDrawing, of node: DisplayNode, _ state: DrawState) {
        let (box, source) = (Box(image.rect), Box(image.source))
        let (width, height) = (box.width / source.width, box.height / source.height)
        let whole = Box(width: width, height: height).offset(
            x: box.minX - source.minX * width, y: box.minY - source.minY * height)
        let sampling = Sampling(isSmooth: image.isSmooth, usesMipmaps: image.isPrefiltered)
        guard let brush = brush(image.picture, over: whole, sampling, of: node, state) else { return }
        fill(RoundedBox(box: box), image.tint.map { brush.tinted($0) } ?? brush, state)
    }

    func draw(surface: AnyObject, size: CGSize, _ state: DrawState) {
        guard let texture = surface as? any MTLTexture else {
            return Log.warnOnce("a surface must be an MTLTexture, not a \(type(of: surface))")
        }
        let box = Box(width: size.width, height: size.height)
        var brush = Brush(Texture(texture), over: box)
        // Sampling such a texture decodes it, and the painter works on encoded colours.
        if [.rgba8Unorm_srgb, .bgra8Unorm_srgb].contains(texture.pixelFormat) { brush.kind = .linearLightImage }
        fill(RoundedBox(box: box), brush, state)
    }

    private func brush(
        _ picture: Picture, over box: Box, _ sampling: Sampling, of node: DisplayNode, _ state: DrawState
    ) -> Brush? {
        let transform = state.transform
        let across: CGFloat = box.width * hypot(transform.m11, transform.m12) / picture.size.width
        let down: CGFloat = box.height * hypot(transform.m21, transform.m22) / picture.size.height
        guard !box.isEmpty, (across + down).isFinite else { return nil }
        var (sampling, magnification): (Sampling, CGFloat) = (sampling, 1)
        if picture.isVector {
            let isSmall: Bool = max(across, down) * max(picture.size.width, picture.size.height) <= 256
            magnification = isSmall ? max(across, down) : max(across, down).roundedUp(stepsPerDoubling: 4)
        } else if picture.isPhoto, sampling.usesMipmaps, sampling.isSmooth, transform.isAffine {
            magnification = min(max(across, down, 1 / 256).roundedUp(stepsPerDoubling: 2), 1)
        }
        sampling.usesMipmaps =
            sampling.usesMipmaps && sampling.isSmooth
            && (min(across, down) < 0.6 * magnification || !transform.isAffine)
        let form = PictureTextures.Form(magnification: magnification, isMipmapped: sampling.usesMipmaps)
        let image: PictureTextures.Image? =
            picture.isPhoto
            ? resources.pictures.photo(picture, form, in: node) : resources.pictures.image(picture, form)
        guard let image else { return nil }
        var brush = Brush(image.texture, over: box, sampling: sampling)
        brush.isOpaque = image.isOpaque
        return brush
    }
}
