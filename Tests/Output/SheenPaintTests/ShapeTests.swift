import CoreGraphics
import SheenDisplay
import SheenText
import Testing

@MainActor
struct ShapeTests {
    @Test func manySmallPathsReachTheGPUTogether() throws {
        let triangles = (0..<256).map { index -> DisplayItem in
            let corners = [CGPoint(x: CGFloat(index) / 128, y: 0), CGPoint(x: 4, y: 4), CGPoint(x: 0, y: 4)]
            let outline = Outline(elements: [.move(corners[0]), .line(corners[1]), .line(corners[2])])
            return filled(.outline(outline), .color(.black)).at(CGFloat(index % 16 * 4), CGFloat(index / 16 * 4))
        }
        #expect(try abs(render(item(.group(triangles))).ink - 256 * 8) < 40)
        #expect(try lastFrame.atlasUploads < 10)
    }

    nonisolated static let shapes: [ShapeGeometry] = [
        .rect(frame(10.25, 12.5, 40.5, 30)),
        rounded(frame(10, 12, 44, 38), 7),
        rounded(frame(8, 8, 48, 48), 14, isContinuous: true),
        rounded(frame(8, 20, 48, 24), 12, isContinuous: true),
        .roundedRect(
            frame(10, 10, 44, 44), CornerRadii(topLeft: 20, topRight: 0, bottomRight: 9, bottomLeft: 3),
            isContinuous: false),
        .ellipse(frame(12, 12, 40, 40)),
        .ellipse(frame(6, 21, 52, 22)),
    ]
    nonisolated static let transforms: [CGAffineTransform] = [
        .identity, turn(30), CGAffineTransform(a: 1, b: 0, c: 0, d: 0.5, tx: 0, ty: 9),
    ]

    /// How far the painter's alpha is from Cairo's at the worst pixel, and their ratio over all pixels.
    private func compare(_ pixels: Pixels, with raster: Raster) -> (worst: Double, ratio: Double) {
        let worst = pixels.distance { x, y in
            let (column, row) = (x - raster.x, y - raster.y)
            let isInside: Bool = (0..<raster.width).contains(column) && (0..<raster.height).contains(row)
            return isInside ? Double(raster.bytes[row * raster.width + column]) / 255 : 0
        }
        return (worst, pixels.ink * 255 / raster.bytes.reduce(0) { $0 + Double($1) })
    }

    @Test(arguments: shapes, transforms)
    func fillsAgreeWithCairo(shape: ShapeGeometry, transform: CGAffineTransform) throws {
        let raster = try #require(
            Raster(outline: shape.outline, evenOdd: false, transform: transform, clip: frame(0, 0, 64, 64)))
        let (worst, ratio) = compare(try render(filled(shape, .color(.black)).transformed(transform)), with: raster)
        #expect(worst < 36)
        #expect(abs(ratio - 1) < 0.006)
    }

    @Test(
        arguments: shapes, [Pen(width: 5), Pen(width: 0.5), Pen(width: 6, join: .round), Pen(width: 3, dash: [4, 2])])
    func strokesAgreeWithCairo(shape: ShapeGeometry, pen: Pen) throws {
        let raster = try #require(
            Raster(stroking: shape.outline, pen: pen, transform: .identity, clip: frame(0, 0, 64, 64)))
        let (worst, ratio) = compare(try render(item(.shape(shape, .stroke(pen), .color(.black)))), with: raster)
        #expect(worst < 40)
        #expect(abs(ratio - 1) < 0.03)
    }

    @Test func edgesCoverTheirShareOfAPixel() throws {
        let pixels = try render(group(box(2.25, 2, 4, 4, .red), box(10, 10.5, 20, 0.25, .red)), scale: 1)
        pixels.expect(2, 3, is: [191, 0, 0, 191])
        pixels.expect(4, 3, is: [255, 0, 0, 255], within: 0)
        pixels.expect(6, 3, is: [64, 0, 0, 64])
        pixels.expect(15, 10, is: [64, 0, 0, 64])
    }

    @Test func aLargeShapeIsTheSameInPieces() throws {
        let area: Double = 4 * (100 * 80 - (4 - .pi) * 100)
        let pixels = try render(filled(rounded(frame(5, 5, 100, 80), 10), .color(.red)), side: 110, scale: 2)
        #expect(abs(pixels.ink - area) < 4)
        #expect(try lastFrame.instances == 5)
    }

    @Test(arguments: [false, true])
    func pathsFollowTheirFillRule(evenOdd: Bool) throws {
        var outline = Outline()
        outline.addRect(frame(8, 8, 40, 40))
        outline.addRect(frame(18, 18, 20, 20))
        let pixels = try render(item(.shape(.outline(outline), .fill(evenOdd: evenOdd), .color(.black))).at(3, 4))
        #expect(pixels.ink == (evenOdd ? 1200 : 1600))
        #expect(pixels.alpha(11, 12) == 255 && pixels.alpha(10, 12) == 0)
    }

    @Test func perspectiveGivesTheProjectedArea() throws {
        var transform = ProjectionTransform()
        transform.m13 = 0.01
        let pixels = try render(group(box(0, 4, 50, 48, .black)).with(.transform(transform)))
        // A trapezium with sides of 48 and 32, which are 100/3 apart.
        #expect(abs(pixels.ink - 4000.0 / 3) < 3)
    }

    @Test func textLandsWithinItsInkAndReusesItsGlyphs() throws {
        let label = text("Hamburg", size: 13).at(3, 20)
        let pixels = try render(label, scale: 2)
        let ink = label.inkBounds.applying(CGAffineTransform(scaleX: 2, y: 2)).insetBy(dx: -2, dy: -2)
        #expect(pixels.ink > 200)
        #expect(pixels.distance { ink.contains(CGPoint(x: $0, y: $1)) ? Double(pixels.alpha($0, $1)) / 255 : 0 } < 0.5)
        let moved = try render(label.at(4, 25), scale: 2)
        #expect(try lastFrame.glyphsRasterized == 0 && lastFrame.drawCalls == 1)
        #expect(moved.ink == pixels.ink)
    }

    @Test func turnedTextKeepsItsWeight() throws {
        let label = text("Wavy", size: 18).at(10, 22)
        let ratio: Double = try render(label.transformed(turn(40))).ink / render(label).ink
        #expect(abs(ratio - 1) < 0.03)
    }

    @Test func emojiKeepTheirColours() throws {
        let center = try render(text("🟥", size: 30, .color(.blue)))[18, 19]
        #expect(center[0] > 200 && center[2] < 100 && center[3] == 255)
    }
}
