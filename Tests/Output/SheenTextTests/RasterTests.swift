import CoreGraphics
import SheenDisplay
import Testing

@testable import SheenText

struct RasterTests {
    let screen: CGRect = CGRect(x: -500, y: -500, width: 1000, height: 1000)
    let line: Outline = Outline(elements: [.move(.zero), .line(CGPoint(x: 40, y: 0))])

    func rectangles(_ rects: CGRect...) -> Outline { rects.reduce(into: Outline()) { $0.addRect($1) } }

    @Test func coverageIsTightlyPacked() throws {
        let outline: Outline = rectangles(CGRect(x: -2.5, y: 3, width: 2.5, height: 2))
        let raster = try #require(Raster(outline: outline, evenOdd: false, transform: .identity, clip: screen))
        #expect(raster.frame == CGRect(x: -3, y: 3, width: 3, height: 2))
        #expect(raster.bytes.map { ($0 / 2 + 1) / 64 } == [1, 2, 2, 1, 2, 2])
    }

    @Test(arguments: [(false, 400.0), (true, 300)])
    func fillRules(evenOdd: Bool, area: Double) throws {
        let nested = rectangles(CGRect(x: 0, y: 0, width: 10, height: 10), CGRect(x: 2, y: 2, width: 5, height: 5))
        let double = CGAffineTransform(scaleX: 2, y: 2)
        let raster = try #require(Raster(outline: nested, evenOdd: evenOdd, transform: double, clip: screen))
        #expect(isNear(raster.area, area))
    }

    @Test func aParabolaCoversTwoThirdsOfItsBox() throws {
        let arch = Outline(elements: [.move(.zero), .quad(control: CGPoint(x: 30, y: 80), end: CGPoint(x: 60, y: 0))])
        let raster = try #require(Raster(outline: arch, evenOdd: false, transform: .identity, clip: .infinite))
        #expect(isNear(raster.area, 1600, within: 8))
    }

    @Test func theClipBoundsTheWork() throws {
        let huge: Outline = rectangles(CGRect(x: -1e12, y: -1e12, width: 2e12, height: 2e12))
        let clip = CGRect(x: 5, y: 6, width: 7, height: 8)
        let raster = try #require(Raster(outline: huge, evenOdd: false, transform: .identity, clip: clip))
        #expect(raster.frame == clip && raster.area == 56)
        #expect(Raster(outline: huge, evenOdd: false, transform: .identity, clip: .infinite) == nil)
        #expect(Raster(outline: Outline(), evenOdd: false, transform: .identity, clip: clip) == nil)
    }

    @Test(
        arguments: [
            (Pen(width: 4), 160), (Pen(width: 4, cap: .square), 176),
            (Pen(width: 4, cap: .round, join: .round), 172.57),
            (Pen(width: 4, dash: [10, 20]), 80), (Pen(width: 4, dash: [10, 20], dashPhase: -10), 40),
            (Pen(width: 4, dash: [0, 0]), 160), (Pen(width: 4, dash: [-1, .nan]), 160),
        ] as [(Pen, CGFloat)])
    func pensCoverTheirArea(pen: Pen, area: CGFloat) throws {
        let turned = CGAffineTransform(translationX: 30, y: 9).rotated(by: 0.5).scaledBy(x: 2, y: 3)
        let raster = try #require(Raster(stroking: line, pen: pen, transform: turned, clip: screen))
        #expect(isNear(raster.area / 6, area, within: 1))
    }

    @Test func aMiterIsNotCutOff() throws {
        let spike = Outline(elements: [
            .move(CGPoint(x: 0, y: -9)), .line(CGPoint(x: 40, y: 0)), .line(CGPoint(x: 0, y: 9)),
        ])
        let raster = try #require(Raster(stroking: spike, pen: Pen(width: 9), transform: .identity, clip: screen))
        // Half the width over the sine of half the angle, which is 9/41.
        #expect(raster.frame.maxX == 61)
    }

    @Test(arguments: [0, -1, 1e-30, 1e7, 1e300, .infinity, .nan] as [CGFloat])
    func wildNumbersStayInsideTheClip(number: CGFloat) {
        let wild = Outline(
            elements: line.elements + [.quad(control: CGPoint(x: number, y: 9), end: CGPoint(x: 1, y: number))])
        let clip = CGRect(x: 0, y: 0, width: 20, height: 20)
        let rasters: [Raster?] = [
            Raster(outline: wild, evenOdd: true, transform: .identity, clip: clip),
            Raster(stroking: wild, pen: Pen(width: 2, dash: [1, 1]), transform: .identity, clip: clip),
            Raster(stroking: line, pen: Pen(width: number, cap: .round), transform: .identity, clip: clip),
            Raster(
                stroking: line, pen: Pen(width: 2, miterLimit: number, dash: [number]), transform: .identity, clip: clip
            ),
            Raster(stroking: line, pen: Pen(width: 2), transform: CGAffineTransform(scaleX: number, y: 1), clip: clip),
        ]
        for case let raster? in rasters { #expect(clip.contains(raster.frame)) }
    }

    @MainActor
    @Test func glyphsMoveByFractionsOfAPixel() throws {
        let text = layout(styled("l"))
        let (face, glyph) = (text.glyphRuns[0].face, text.glyphs[0])
        func middle(_ raster: Raster) -> CGFloat {
            let moment: Int = raster.bytes.enumerated().reduce(0) { $0 + $1.offset % raster.width * Int($1.element) }
            return CGFloat(raster.x) + CGFloat(moment) / 255 / raster.area
        }
        let still = try #require(face.rasterize(glyph: glyph.index, scale: 2, subpixelX: 0))
        let moved = try #require(face.rasterize(glyph: glyph.index, scale: 2, subpixelX: 0.25))
        #expect(!still.isColor)
        #expect(isNear(middle(moved) - middle(still), 0.25, within: 0.03))
        #expect(still.frame.maxY == 0)
        #expect(isNear(CGFloat(still.height), text.inkBounds.height * 2, within: 1))
    }

    @MainActor
    @Test func emojiArePremultipliedRGBA() throws {
        let text = layout(styled("🔴"))
        let raster = try #require(text.glyphRuns[0].face.rasterize(glyph: text.glyphs[0].index, scale: 2, subpixelX: 0))
        let middle: Int = (raster.height / 2 * raster.width + raster.width / 2) * 4
        try #require(raster.isColor)
        #expect(raster.bytes[middle] > 200 && raster.bytes[middle + 2] < 100 && raster.bytes[middle + 3] == 255)
        #expect(raster.bytes.indices.allSatisfy { raster.bytes[$0] <= raster.bytes[$0 | 3] })
        #expect(isNear(CGFloat(raster.width), text.size.width * 2, within: 5))
    }
}
