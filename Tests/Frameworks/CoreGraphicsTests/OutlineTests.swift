import CoreGraphics
import Testing

struct OutlineTests {
    private let frame: CGRect = CGRectMake(0, 0, 100, 60)

    @Test func shapesStartWhereSwiftUIsDoAndRunClockwise() {
        let quarter: Outline = Outline.circle(0, 0, 10).trimmed(from: 0, to: 0.25)
        #expect(quarter.elements.first == .move(point(10, 0)))
        #expect(gap(quarter.currentPoint, point(0, 10)) < 1e-6)
        #expect(Outline.box(0, 0, 8).trimmed(from: 0, to: 0.375).currentPoint == point(8, 4))
        for isContinuous in [false, true] {
            let rounded = Outline { $0.addRoundedRect(frame, radii: CornerRadii(500), isContinuous: isContinuous) }
            #expect(rounded.elements.first == .move(point(100, 30)))
            #expect(gap(rounded.trimmed(from: 0, to: 0.25).currentPoint, point(50, 60)) < 1e-3)
            #expect(rounded.bounds == frame)
        }
    }

    @Test func trimmingGoesByLength() {
        let uneven = Outline(elements: [.move(.zero), .cubic(control1: .zero, control2: .zero, end: point(100, 0))])
        #expect(gap(uneven.trimmed(from: 0, to: 0.3).currentPoint, point(30, 0)) < 1e-3)
        #expect(uneven.trimmed(from: 0.6, to: 0.4).elements.isEmpty)
    }

    @Test func boundsAreTight() {
        let arch = Outline(elements: [.move(.zero), .quad(control: point(3, 12), end: point(6, 0))])
        #expect(abs(arch.bounds.height - 6) < 1e-9)
        #expect(arch.controlBounds.height == 12)
        #expect(Outline().bounds.isNull)
    }

    @Test func fillRules() {
        let rings = Outline(elements: Outline.circle(0, 0, 10).elements + Outline.circle(0, 0, 5).elements)
        #expect(rings.contains(.zero, evenOdd: false))
        #expect(!rings.contains(.zero, evenOdd: true))
        #expect(rings.contains(point(-7, 7), evenOdd: true))
        #expect(!rings.contains(point(-7.1, 7.1), evenOdd: false))
    }

    @Test func arcs() {
        let path = CGMutablePath()
        path.addArc(center: .zero, radius: 2, startAngle: 0, endAngle: .pi / 2, clockwise: true)
        #expect(abs(path.boundingBoxOfPath.width - 4) < 1e-9)
        path.move(to: .zero)
        path.addArc(
            tangent1End: point(10, 0), tangent2End: point(10, 10), radius: 3,
            transform: CGAffineTransform(scaleX: 2, y: 1))
        #expect(gap(path.currentPoint, point(20, 3)) < 1e-9)
    }

    @Test func transformsComposeInOrder() {
        let transform = CGAffineTransform(translationX: 10, y: 0).rotated(by: .pi / 2).scaledBy(x: 2, y: 2)
        #expect(gap(point(1, 0).applying(transform), point(10, 2)) < 1e-12)
        #expect(gap(point(10, 2).applying(transform.inverted()), point(1, 0)) < 1e-12)
    }

    @Test func coloursConvertAndImagesCrop() throws {
        let linear: CGColorSpace = try #require(CGColorSpace(name: CGColorSpace.linearSRGB))
        let grey: CGColor = try #require(CGColor(colorSpace: linear, components: [0.214_041, 0, 1, 1]))
        #expect(abs(grey.sRGBComponents.x - 0.5) < 1e-5)
        let image = CGImage(width: 2, height: 2, premultipliedPixels: Array(0..<16))
        #expect(image.cropping(to: CGRectMake(1, 1, 5, 5))?.pixels == [12, 13, 14, 15])
    }

    @Test(arguments: [CGFloat.nan, .infinity, -.infinity, 1e308, -1e308, .leastNonzeroMagnitude, 0, -1])
    func oddNumbersNeverTrap(odd: CGFloat) {
        var shape = Outline.box(0, 0, odd)
        shape.addRoundedRect(CGRectMake(odd, 0, 5, odd), radii: CornerRadii(odd), isContinuous: true)
        shape.addArc(tangent1End: point(odd, 1), tangent2End: point(2, -odd), radius: odd)
        shape.addArc(center: .zero, radius: odd, start: odd, delta: 1)
        shape.elements += Outline.box(-20, -20, 2).elements
        _ = shape.trimmed(from: odd, to: 0.5).bounds
        _ = shape.stroked(Pen(width: 1, cap: .round, join: .round, dash: [odd, 1], dashPhase: odd))
        _ = Outline.circle(0, 0, 1).stroked(Pen(width: odd, miterLimit: odd))
        _ = shape.union(.circle(0, 0, 1))
        #expect(Outline { $0.addArc(center: .zero, radius: 1, start: 0, delta: odd) }.elements.count < 200)
    }
}
