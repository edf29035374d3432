/// How a scaled image is filtered. All but `none` blend neighbouring pixels.
public enum CGInterpolationQuality: Int32, Sendable {
    case `default`, none, low, high, medium
}

/// Draws into pixels in memory, on the CPU and from any one thread. The origin is at the bottom left.
public final class CGContext {
    struct State {
        var transform: CGAffineTransform = .identity
        var clip: Coverage
        var fillColor: CGColor = .black
        var strokeColor: CGColor = .black
        var pen: Pen = Pen(width: 1)
        var alpha: CGFloat = 1
        var blendMode: CGBlendMode = .normal
        var shouldAntialias: Bool = true
        var interpolation: CGInterpolationQuality = .default
    }

    /// The pixels' colour space.
    public let colorSpace: CGColorSpace?
    /// The layout of a pixel.
    public let bitmapInfo: CGBitmapInfo
    var state: State
    /// In pixels, so that a later change of the transform leaves it where it is.
    var currentPath: CGMutablePath = CGMutablePath()
    private let buffer: PixelBuffer
    private var savedStates: [State] = []
    private var allowsAntialiasing: Bool = true

    /// A context over `data`, or over clear memory of its own; `nil` unless pixels are 8-bit grey or 32-bit colour.
    public init?(
        data: UnsafeMutableRawPointer?, width: Int, height: Int, bitsPerComponent: Int, bytesPerRow: Int,
        space: CGColorSpace, bitmapInfo: UInt32
    ) {
        let info = CGBitmapInfo(rawValue: bitmapInfo)
        guard bitsPerComponent == 8,
            let buffer = PixelBuffer(
                memory: data, width: width, height: height, bytesPerRow: bytesPerRow, space: space, info: info)
        else { return nil }
        (self.buffer, colorSpace, self.bitmapInfo) = (buffer, space, info)
        state = State(clip: Coverage(columns: 0..<width, rows: 0..<height))
    }

    /// A context of `size` points, whose origin is at the top left as a view's is.
    package convenience init?(size: CGSize, scale: CGFloat, isOpaque: Bool = false) {
        guard let width = Int(exactly: (size.width * scale).rounded(.up)),
            let height = Int(exactly: (size.height * scale).rounded(.up))
        else { return nil }
        let alpha: CGImageAlphaInfo = isOpaque ? .noneSkipLast : .premultipliedLast
        self.init(
            data: nil, width: width, height: height, bitsPerComponent: 8, bytesPerRow: 0, space: .standard,
            bitmapInfo: alpha.rawValue)
        state.transform = CGAffineTransform(a: scale, b: 0, c: 0, d: -scale, tx: 0, ty: CGFloat(height))
    }

    // MARK: Pixels

    /// The width in pixels.
    public var width: Int { buffer.width }
    /// The height in pixels.
    public var height: Int { buffer.height }
    /// The bytes in a row.
    public var bytesPerRow: Int { buffer.bytesPerRow }
    /// The bits in each component.
    public var bitsPerComponent: Int { 8 }
    /// The bits in a pixel.
    public var bitsPerPixel: Int { buffer.bytesPerPixel * 8 }
    /// The pixels, with the top row first.
    public var data: UnsafeMutableRawPointer? { buffer.memory }

    /// A copy of the pixels as they are now.
    public func makeImage() -> CGImage? {
        CGDataProvider(data: Data(bytes: buffer.memory, count: bytesPerRow * height)).flatMap {
            CGImage(
                width: width, height: height, bitsPerComponent: 8, bitsPerPixel: bitsPerPixel, bytesPerRow: bytesPerRow,
                space: colorSpace ?? .standard, bitmapInfo: bitmapInfo, provider: $0, decode: nil,
                shouldInterpolate: true, intent: .defaultIntent)
        }
    }

    var userToPixels: CGAffineTransform {
        ctm.concatenating(CGAffineTransform(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: CGFloat(height)))
    }

    /// Blends in the premultiplied colour, if any, that `source` gives for the middle of each pixel in user space.
    func shade(_ coverage: Coverage, with source: (CGPoint) -> SIMD4<Float>?) {
        let (toUser, alpha, mode) = (userToPixels.inverted(), Float(state.alpha), state.blendMode)
        for y in coverage.rows {
            for x in coverage.columns where coverage[x, y] > 0 {
                guard let color = source(CGPoint(centerOfPixel: x, y).applying(toUser)) else { continue }
                let old: SIMD4<Float> = buffer[x, y]
                buffer[x, y] = old + (mode.combine(color * alpha, with: old) - old) * coverage[x, y]
            }
        }
    }

    // MARK: State

    /// Remembers the transform, the clip and the settings.
    public func saveGState() { savedStates.append(state) }

    /// Returns to what was last remembered.
    public func restoreGState() { state = savedStates.popLast() ?? state }

    /// From the space that drawing is given in to the device's.
    public var ctm: CGAffineTransform { state.transform }

    /// Applies a transform to what is drawn next, before the current one.
    public func concatenate(_ transform: CGAffineTransform) { state.transform = transform.concatenating(ctm) }

    /// Moves what is drawn next.
    public func translateBy(x: CGFloat, y: CGFloat) { state.transform = ctm.translatedBy(x: x, y: y) }

    /// Scales what is drawn next.
    public func scaleBy(x: CGFloat, y: CGFloat) { state.transform = ctm.scaledBy(x: x, y: y) }

    /// Turns what is drawn next.
    public func rotate(by angle: CGFloat) { state.transform = ctm.rotated(by: angle) }

    /// Sets the colour of fills.
    public func setFillColor(_ color: CGColor) { state.fillColor = color }

    /// Sets the colour of fills.
    public func setFillColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        setFillColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
    }

    /// Sets the grey of fills.
    public func setFillColor(gray: CGFloat, alpha: CGFloat) { setFillColor(CGColor(gray: gray, alpha: alpha)) }

    /// Sets the colour of strokes.
    public func setStrokeColor(_ color: CGColor) { state.strokeColor = color }

    /// Sets the colour of strokes.
    public func setStrokeColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        setStrokeColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
    }

    /// Sets the grey of strokes.
    public func setStrokeColor(gray: CGFloat, alpha: CGFloat) { setStrokeColor(CGColor(gray: gray, alpha: alpha)) }

    /// Sets the width of strokes.
    public func setLineWidth(_ width: CGFloat) { state.pen.width = width > 0 ? width : 0 }

    /// Sets how strokes end.
    public func setLineCap(_ cap: CGLineCap) { state.pen.cap = cap }

    /// Sets how strokes turn corners.
    public func setLineJoin(_ join: CGLineJoin) { state.pen.join = join }

    /// Sets how far a corner's point may reach, in line widths.
    public func setMiterLimit(_ limit: CGFloat) { state.pen.miterLimit = limit }

    /// Sets the lengths of dashes and gaps in turn.
    public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
        (state.pen.dashPhase, state.pen.dash) = (phase, lengths)
    }

    /// Sets the opacity of all drawing.
    public func setAlpha(_ alpha: CGFloat) { state.alpha = alpha > 0 ? min(alpha, 1) : 0 }

    /// Sets how drawing combines with what is there.
    public func setBlendMode(_ mode: CGBlendMode) { state.blendMode = mode }

    /// Sets whether edges are smoothed, where that is allowed. They are by default.
    public func setShouldAntialias(_ shouldAntialias: Bool) { state.shouldAntialias = shouldAntialias }

    /// Sets whether edges may be smoothed at all. Restoring a state does not change this.
    public func setAllowsAntialiasing(_ allowsAntialiasing: Bool) { self.allowsAntialiasing = allowsAntialiasing }

    var isSmooth: Bool { allowsAntialiasing && state.shouldAntialias }

    /// How scaled images are filtered.
    public var interpolationQuality: CGInterpolationQuality {
        get { state.interpolation }
        set { state.interpolation = newValue }
    }
}

extension CGPoint {
    init(centerOfPixel x: Int, _ y: Int) { self.init(x: CGFloat(x) + 0.5, y: CGFloat(y) + 0.5) }
}

extension CGColor {
    var premultiplied: SIMD4<Float> {
        let color: SIMD4<Float> = SIMD4<Float>(sRGBComponents).clamped(lowerBound: .zero, upperBound: .one)
        return SIMD4(color.x, color.y, color.z, 1) * color.w
    }
}
