import CoreGraphics
import Metal
import SheenDisplay
import SheenPaint
import SheenText
import Testing

// Short ways to build display trees and to read what they draw.

extension RGBA {
    static let red: RGBA = RGBA(hex: 0xFF0000)
    static let green: RGBA = RGBA(hex: 0x00FF00)
    static let blue: RGBA = RGBA(hex: 0x0000FF)
}

func frame(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
    CGRect(x: x, y: y, width: width, height: height)
}

func rounded(_ rect: CGRect, _ radius: CGFloat, isContinuous: Bool = false) -> ShapeGeometry {
    .roundedRect(rect, CornerRadii(radius), isContinuous: isContinuous)
}

func item(_ content: DisplayNode.Content) -> DisplayItem { DisplayItem(DisplayNode(content)) }

func filled(_ geometry: ShapeGeometry, _ paint: Paint) -> DisplayItem {
    item(.shape(geometry, .fill(evenOdd: false), paint))
}

func box(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat, _ color: RGBA) -> DisplayItem {
    filled(.rect(frame(x, y, width, height)), .color(color))
}

func group(_ items: DisplayItem...) -> DisplayItem { item(.group(items)) }

@MainActor func text(_ string: String, size: CGFloat = 17, _ paint: Paint = .color(.black)) -> DisplayItem {
    let styled = StyledText(runs: [StyledText.Run(string, font: FontDescription(size: size))])
    return item(.text(PangoTextShaper.shared.layout(styled, within: CGSize(width: 1e4, height: 1e4)), paints: [paint]))
}

func gradient(_ geometry: GradientPaint.Geometry, _ stops: (RGBA, Double)...) -> Paint {
    .gradient(GradientPaint(geometry, stops: stops.map { GradientPaint.Stop(color: $0.0, location: $0.1) }))
}

func picture(width: Int, height: Int, _ color: (Int, Int) -> [UInt8]) -> Picture {
    let bytes: [UInt8] = (0..<width * height).flatMap { color($0 % width, $0 / width) }
    return Picture(CGImage(width: width, height: height, premultipliedPixels: bytes))
}

func turn(_ degrees: CGFloat, about center: CGFloat = 32) -> CGAffineTransform {
    CGAffineTransform(translationX: center, y: center).rotated(by: degrees * .pi / 180).translatedBy(
        x: -center, y: -center)
}

extension DisplayItem {
    func with(_ effect: DisplayEffect) -> DisplayItem { item(.effect(effect, self)) }

    func transformed(_ transform: CGAffineTransform) -> DisplayItem { with(.transform(ProjectionTransform(transform))) }

    func clipped(to geometry: ShapeGeometry) -> DisplayItem { with(.clip(geometry, evenOdd: false)) }

    func at(_ x: CGFloat, _ y: CGFloat) -> DisplayItem { DisplayItem(node, at: CGPoint(x: x, y: y)) }
}

/// Premultiplied pixels, with channels from 0 to 255.
struct Pixels {
    let width: Int
    let bytes: [UInt8]

    var height: Int { bytes.count / 4 / width }

    subscript(x: Int, y: Int) -> [Int] { (0..<4).map { Int(bytes[(y * width + x) * 4 + $0]) } }

    func alpha(_ x: Int, _ y: Int) -> Int { Int(bytes[(y * width + x) * 4 + 3]) }

    /// The sum of alpha, in whole pixels.
    var ink: Double { stride(from: 3, to: bytes.count, by: 4).reduce(0) { $0 + Double(bytes[$1]) / 255 } }

    /// The largest difference in any channel.
    func distance(to other: Pixels) -> Int {
        var (largest, index): (Int, Int) = (0, 0)
        while index < bytes.count {
            largest = max(largest, abs(Int(bytes[index]) - Int(other.bytes[index])))
            index += 1
        }
        return largest
    }

    /// The largest difference between alpha and a formula for it, which runs from 0 to 1.
    func distance(fromAlpha formula: (Int, Int) -> Double) -> Double {
        (0..<width * height).reduce(0) {
            max($0, abs(Double(bytes[$1 * 4 + 3]) - 255 * formula($1 % width, $1 / width)))
        }
    }

    func expect(
        _ x: Int, _ y: Int, is color: [Int], within tolerance: Int = 1,
        sourceLocation: SourceLocation = #_sourceLocation
    ) {
        let isNear: Bool = zip(self[x, y], color).allSatisfy { abs($0 - $1) <= tolerance }
        #expect(isNear, "(\(x), \(y)) is \(self[x, y]), not \(color)", sourceLocation: sourceLocation)
    }
}

/// One painter for all tests, so that each pipeline is compiled once.
@MainActor let sharedPainter: Result<Painter, any Error> = Result { try Painter(device: requireSystemDefaultDevice()) }

@MainActor var lastFrame: PaintStatistics {
    get throws { try sharedPainter.get().statistics }
}

@MainActor func render(_ root: DisplayItem, side: CGFloat = 64, scale: CGFloat = 1, over background: RGBA = .clear)
    throws -> Pixels
{
    let image = try sharedPainter.get().image(
        of: root, size: CGSize(width: side, height: side), scale: scale, background: background)
    return Pixels(width: image.width, bytes: image.pixels)
}

func makeTarget(width: Int, height: Int, format: MTLPixelFormat = .rgba8Unorm) throws -> any MTLTexture {
    let descriptor = MTLTextureDescriptor.texture2DDescriptor(
        pixelFormat: format, width: width, height: height, mipmapped: false)
    descriptor.usage = [.renderTarget, .shaderRead]
    return try requireSystemDefaultDevice().requireTexture(descriptor: descriptor)
}

extension MTLTexture {
    var pixels: Pixels {
        var bytes = [UInt8](repeating: 0, count: width * height * 4)
        getBytes(&bytes, bytesPerRow: width * 4, from: MTLRegionMake2D(0, 0, width, height), mipmapLevel: 0)
        return Pixels(width: width, bytes: bytes)
    }
}

/// The share of a unit Gaussian that lies below `deviations`.
func gaussianShare(below deviations: Double) -> Double { 0.5 + 0.5 * erf(deviations / 2.0.squareRoot()) }
