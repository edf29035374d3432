import CoreGraphics
import Testing

@testable import SheenText

struct DensePathTests {
    private func line(_ count: Int, _ point: (CGFloat) -> CGPoint) -> Outline {
        Outline(elements: [.move(point(0))] + (1...count).map { .line(point(CGFloat($0) / CGFloat(count))) })
    }

    private func raster(_ outline: Outline) throws -> Raster {
        try #require(
            Raster(
                stroking: outline, pen: Pen(width: 4), transform: .identity,
                clip: CGRect(x: 0, y: 0, width: 100, height: 100)))
    }

    @Test func aJaggedLineIsReducedToItsColumnsAndCoversItsBand() throws {
        let jagged = line(40_000) {
            CGPoint(x: $0 * 100, y: ($0 * 40_000).rounded().remainder(dividingBy: 2) == 0 ? 20 : 60)
        }
        let parts = try #require(DensePolyline(jagged, transform: .identity, penWidth: 4)).parts
        #expect(parts.reduce(0) { $0 + $1.elements.count } < 1700 && parts.allSatisfy { $0.elements.count < 140 })
        #expect(try isNear(raster(jagged).area, 100 * 40, within: 60))
    }

    @Test func aSmoothLineHasNoSeamsBetweenItsParts() throws {
        let arc = try raster(line(5000) { CGPoint(x: 50 + 40 * cos($0 * 6), y: 50 + 40 * sin($0 * 6)) })
        #expect(isNear(arc.area, 40 * 6 * 4, within: 10))
        for angle in stride(from: 0.1, to: 5.9, by: 0.01) {
            let (x, y) = (Int(50 + 40 * cos(angle)) - arc.x, Int(50 + 40 * sin(angle)) - arc.y)
            #expect(arc.bytes[y * arc.width + x] > 240)
        }
    }
}
