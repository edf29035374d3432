import CoreGraphics
import Metal
import SheenDisplay
import SheenSupport
import Testing

@MainActor
struct PaintTests {
    private let square: ShapeGeometry = .rect(frame(0, 0, 64, 64))
    private let across: GradientPaint.Geometry = .linear(start: .zero, end: CGPoint(x: 64, y: 0))
    private let center: CGPoint = CGPoint(x: 32, y: 32)

    @Test func gradientsFollowTheirFormulas() throws {
        func distance(_ geometry: GradientPaint.Geometry, _ formula: (Double, Double) -> Double) throws -> Double {
            try render(filled(square, gradient(geometry, (.clear, 0), (.black, 1)))).distance {
                min(max(formula(Double($0) - 31.5, Double($1) - 31.5), 0), 1)
            }
        }
        #expect(
            try distance(.linear(start: CGPoint(x: 22, y: 12), end: CGPoint(x: 42, y: 52))) {
                ($0 + 2 * $1) / 100 + 0.5
            } < 1.1)
        let radial = GradientPaint.Geometry.radial(
            center: center, startRadius: 4, endRadius: 20, stretch: CGSize(width: 2, height: 1))
        #expect(try distance(radial) { (hypot($0 / 2, $1) - 4) / 16 } < 1.1)
        #expect(
            try distance(.angular(center: center, startAngle: -.pi, endAngle: .pi)) { atan2($1, $0) / (2 * .pi) + 0.5 }
                < 1.1)
        #expect(try distance(.angular(center: center, startAngle: 1, endAngle: -1)) { 0.5 - atan2($1, $0) / 2 } < 1.1)
    }

    @Test func hardStopsStaySharpAndColoursMixPremultiplied() throws {
        let pixels = try render(
            filled(square, gradient(across, (.red, 0), (.red, 0.25), (.blue, 0.25), (.blue, 0.5), (.clear, 1))))
        pixels.expect(15, 5, is: [255, 0, 0, 255], within: 0)
        pixels.expect(16, 5, is: [0, 0, 255, 255], within: 0)
        pixels.expect(48, 5, is: [0, 0, 124, 124])
    }

    @Test func ditheringKeepsTheMeanBetweenTwoLevels() throws {
        let faint = RGBA.black.opacity(100.3 / 255)
        let mean: Double = try render(filled(square, gradient(across, (faint, 0), (faint, 1)))).ink * 255 / 4096
        #expect(abs(mean - 100.3) < 0.05)
    }

    @Test func imagesAreCroppedTintedAndTiled() throws {
        let quarters = picture(width: 2, height: 2) { x, y in
            y == 1 ? [0, 0, UInt8(x) * 128, 128] : [255, UInt8(x) * 255, 0, 255]
        }
        var image = ImageDrawing(quarters, in: frame(0, 0, 64, 64))
        image.isSmooth = false
        let whole = try render(item(.image(image)))
        whole.expect(31, 31, is: [255, 0, 0, 255])
        whole.expect(32, 32, is: [0, 0, 128, 128])
        (image.source, image.tint) = (frame(0, 0.5, 1, 0.5), .green)
        try render(item(.image(image))).expect(3, 3, is: [0, 128, 0, 128])
        try render(filled(square, .pattern(quarters, tile: frame(0, 0, 2, 2), opacity: 0.5))).expect(
            41, 20, is: [128, 128, 0, 128])
    }

    @Test func aShrunkImageAveragesItsPixels() throws {
        let stripes = picture(width: 64, height: 64) { x, _ in x % 8 == 0 ? [255, 255, 255, 255] : [0, 0, 0, 255] }
        try render(item(.image(ImageDrawing(stripes, in: frame(0, 0, 8, 8))))).expect(
            4, 4, is: [32, 32, 32, 255], within: 2)
    }

    @Test func aVectorPictureIsSharpAtAnySize() throws {
        let source =
            "<svg xmlns='http://www.w3.org/2000/svg' width='2' height='2'><rect width='1' height='2' fill='red'/></svg>"
        let vector = Picture(.encoded(Data(source.utf8)), size: CGSize(width: 2, height: 2), isVector: true)
        let pixels = try render(item(.image(ImageDrawing(vector, in: frame(0, 0, 64, 64)))))
        #expect(pixels.alpha(31, 9) == 255 && pixels.alpha(32, 9) == 0)
    }

    @Test func aDamagedImageIsReportedAndTheRestIsDrawn() throws {
        let damaged = Picture(.encoded(Data([0x89, 0x50, 0x4E, 0x47, 1])), size: CGSize(width: 4, height: 4))
        let scene = group(item(.image(ImageDrawing(damaged, in: frame(0, 0, 9, 9)))), box(0, 0, 4, 4, .red))
        let warnings = try Log.recording { try render(scene).expect(2, 2, is: [255, 0, 0, 255]) }
        #expect(warnings.count == 1 && warnings[0].contains("cannot decode"))
    }

    @Test(arguments: [MTLPixelFormat.rgba8Unorm, .rgba8Unorm_srgb])
    func aSurfaceShowsItsStoredBytes(format: MTLPixelFormat) throws {
        let texture = try makeTarget(width: 1, height: 1, format: format)
        texture.replace(
            region: MTLRegionMake2D(0, 0, 1, 1), mipmapLevel: 0, withBytes: [40, 128, 200, 255] as [UInt8],
            bytesPerRow: 4)
        try render(item(.surface(texture: texture, size: CGSize(width: 9, height: 9)))).expect(
            4, 4, is: [40, 128, 200, 255], within: 2)
    }

    @Test func aMaterialBlursWhatLiesBehindItEvenInsideAGroup() throws {
        let material = filled(
            .rect(frame(0, 8, 64, 48)), .backdrop(blurRadius: 5, saturation: 1, tint: .clear, opacity: 1))
        let card = group(material, box(0, 8, 4, 4, .red)).clipped(to: .ellipse(frame(0, 8, 64, 48)))
        for scene in [material, card] {
            let pixels = try render(group(box(32, 0, 32, 64, .white), scene), over: .black)
            for x in [24, 30, 36] {
                let level = Int(255 * gaussianShare(below: (Double(x) - 31.5) / 5))
                pixels.expect(x, 32, is: [level, level, level, 255], within: 4)
            }
            pixels.expect(31, 4, is: [0, 0, 0, 255])
        }
    }

    @Test func aMaterialIsSaturatedAndTinted() throws {
        let paint = Paint.backdrop(blurRadius: 3, saturation: 0, tint: RGBA.blue.opacity(0.5), opacity: 1)
        try render(filled(square, paint), over: .green).expect(0, 63, is: [91, 91, 219, 255], within: 2)
    }
}
