import Metal
import ShaderRunner
import SheenImages
import SheenViews

/// Draws the shader for the stage. A body that asks for a picture runs again when anything in it changes.
@MainActor
final class Projector {
    /// Which pictures a renderer has been given.
    private struct Setup: Equatable {
        let size: PixelSize
        let files: [String: ObjectIdentifier]
    }

    /// As fractions of the picture: where the mouse is while it is over it, and where it was last pressed.
    let hover: Cell<CGPoint?> = Cell(nil)
    let pin: Cell<CGPoint> = Cell(CGPoint(x: 0.5, y: 0.5))
    /// How long the shader takes to draw a frame, in seconds. It changes slowly enough to be read.
    let frameTime: Cell<Double?> = Cell(nil)
    let shownSize: Cell<PixelSize?> = Cell(nil)
    private(set) var shownFrame: ShaderFrame?

    private let fixedSize: PixelSize?
    private let tuning: Tuning
    private let transport: Transport
    private let pictures: PictureLibrary
    private var shown: (shader: ShaderRenderer, setup: Setup, files: [String: PictureLibrary.File])?
    private var samples: [Double] = []
    private var lastReport: Double = -.infinity

    init(fixedSize: PixelSize?, tuning: Tuning, transport: Transport, pictures: PictureLibrary) {
        self.fixedSize = fixedSize
        self.tuning = tuning
        self.transport = transport
        self.pictures = pictures
    }

    /// The size to draw at, and the size in points to show that at within `area`.
    func sizes(of shader: ShaderRenderer, in area: CGSize, displayScale: CGFloat) -> (pixels: PixelSize, points: CGSize)
    {
        let natural = shader.inputs.mainImage.flatMap { pictures.files.value[$0.name]?.bitmap.size }
        var points = area
        if let wanted = fixedSize ?? natural {
            let (width, height) = (CGFloat(wanted.width), CGFloat(wanted.height))
            let scale = min(area.width / width, area.height / height, fixedSize == nil ? .infinity : 1 / displayScale)
            points = CGSize(width: width * scale, height: height * scale)
        }
        let fitted = PixelSize(
            width: Self.pixels(points.width * displayScale), height: Self.pixels(points.height * displayScale))
        // A kernel reads its picture pixel by pixel, so that cannot be scaled to the stage.
        let pixels = fixedSize ?? (shader.entry.stage == .kernel ? natural : nil) ?? fitted
        return (
            pixels, CGSize(width: CGFloat(fitted.width) / displayScale, height: CGFloat(fitted.height) / displayScale)
        )
    }

    /// A premultiplied texture.
    func draw(_ shader: ShaderRenderer, size: PixelSize) throws -> any MTLTexture {
        let files = pictures.files.value
        let setup = Setup(size: size, files: files.mapValues(ObjectIdentifier.init))
        if shown?.shader !== shader || shown?.setup != setup {
            try prepare(shader, size: size)
            (shown, samples) = ((shader, setup, files), [])
        }
        let frame = frame(for: shader, size: size)
        shader.arguments = tuning.arguments(of: shader)
        let start = ProcessInfo.processInfo.systemUptime
        let drawn = try shader.draw(frame)
        try drawn.wait()
        measure(from: start)
        (shownFrame, shownSize.value) = (frame, size)
        return drawn.texture
    }

    /// The frame that is shown, as `sheen render` would give it.
    func shownBitmap() throws -> Bitmap? {
        guard let shader = shown?.shader, let shownFrame else { return nil }
        try setPremultiplying(false, shader, size: shownFrame.size)
        let bitmap = try shader.draw(shownFrame).bitmap()
        try setPremultiplying(true, shader, size: shownFrame.size)
        // The renderer has two textures, and the next frame must not be drawn into the one that is shown.
        _ = try shader.draw(shownFrame)
        return bitmap
    }

    private func prepare(_ shader: ShaderRenderer, size: PixelSize) throws {
        shader.stretchesLayer = true
        for input in shader.inputs.images where input.isRead {
            let isKept = input.type.shape == .plane || pictures.files.value[input.name] != nil
            shader.setImage(input, to: isKept ? try pictures.bitmap(for: input, size: size) : nil)
        }
        try setPremultiplying(false, shader, size: size)
        if shader.inputs.isTransition, let ends = shader.inputs.transitionImages {
            try shader.setTransition(
                from: pictures.bitmap(for: ends.from, size: size), to: pictures.bitmap(for: ends.to, size: size))
        }
        try setPremultiplying(true, shader, size: size)
    }

    /// Blending over a clear backdrop multiplies a fragment function's colour by its alpha.
    private func setPremultiplying(_ isOn: Bool, _ shader: ShaderRenderer, size: PixelSize) throws {
        guard shader.entry.stage == .fragment else { return }
        try shader.setBackdrop(isOn ? Bitmap(width: size.width, height: size.height) : nil)
    }

    /// Reads only what the shader uses, so that nothing else makes it draw again.
    private func frame(for shader: ShaderRenderer, size: PixelSize) -> ShaderFrame {
        var frame = ShaderFrame(size: size)
        if transport.isNeeded {
            (frame.time, frame.progress) = (transport.time.value, transport.progress)
            (frame.timeStep, frame.index) = (transport.timeStep, transport.frameIndex)
        }
        if shader.inputs.numbers.contains(where: { $0.meaning == .pointer }) {
            let place = hover.value ?? pin.value
            frame.pointer = SIMD2(place.x * Double(size.width), place.y * Double(size.height))
        }
        return frame
    }

    private func measure(from start: Double) {
        let now = ProcessInfo.processInfo.systemUptime
        samples.append(now - start)
        guard now - lastReport > 0.5 else { return }
        frameTime.value = samples.sorted()[samples.count / 2]
        (samples, lastReport) = ([], now)
    }

    private static func pixels(_ length: CGFloat) -> Int { length >= 1 ? Int(min(length, 8192).rounded()) : 1 }
}
