import CoreGraphics
import Testing

@testable import SheenAssets

struct SVGTests {
    func corners(_ rect: CGRect) -> [CGFloat] {
        [rect.minX, rect.minY, rect.maxX, rect.maxY].map { ($0 * 100).rounded() / 100 }
    }

    @Test(arguments: [
        ("m1 2 3 4h-2v1z l1 1", "M1 2L4 6L2 6L2 7Z M1 2L2 3"), ("M.5.5-1e1,2E-1", "M0.5 0.5L-10 0.2"),
        ("M0 0c0 1 2 3 4 3s1 1 2 2", "M0 0C0 1 2 3 4 3C6 3 5 4 6 5"), ("M0 0q1 2 2 0t2 0", "M0 0Q1 2 2 0Q3 -2 4 0"),
        ("M0 0a1 1 0 012 0", "M0 0 A1,1 0 0,1 2,0"), ("M0 0A0 1 0 0 0 3 3", "M0 0L3 3"),
        ("M0 0L1 1L2 oops L3 3", "M0 0L1 1"), ("M0 0L1 1z 4 4", "M0 0L1 1Z"),
    ])
    func shorthandsMeanTheirLongForms(short: String, long: String) {
        #expect(Outline(svgPath: short).elements.count > 1)
        #expect(Outline(svgPath: short) == Outline(svgPath: long))
    }

    @Test(
        arguments: [
            ("M5 0A5 5 0 0 1 0 5", [0, 0, 5, 5]), ("M5 0A5 5 0 1 0 0 5", [-5, -5, 5, 5]),
            ("M5 0A5 5 0 1 1 0 5", [0, 0, 10, 10]),
            ("M0 0A1 1 0 0 1 10 0", [0, -5, 10, 0]), ("M0 0A4 1 90 0 0 2 0", [0, 0, 2, 4]),
        ] as [(String, [CGFloat])])
    func arcsTakeTheSideThatTheirFlagsChoose(path: String, box: [CGFloat]) {
        #expect(corners(Outline(svgPath: path).bounds) == box)
    }

    @Test func shapesInheritTransformsAndPaint() throws {
        let svg: String = """
            <?xml version="1.0"?><!-- a > b <rect width="9" height="9"/> -->
            <svg viewBox="0 0 8 8"><defs><circle r="3"/></defs>
              <g transform="translate(1,2) scale(2)" opacity=".5"><rect width='1' height='2' fill-rule="evenodd"/></g>
              <circle cx="4" cy="1" r="1" transform="rotate(90 4 4)"></circle>
              <line x1="1" y1="4" x2="5" y2="4" style="fill: none; stroke: red; stroke-width: 2; stroke-linecap: round"/>
            </svg>
            """
        let layers: [Symbol.Layer] = SVGIcon.layers(in: Data(svg.utf8), side: 16)
        let boxes: [[CGFloat]] = [[2, 4, 6, 12], [12, 6, 16, 10], [0, 6, 12, 10]]
        #expect(layers.map { corners($0.outline.bounds) } == boxes)
        #expect(layers.map(\.evenOdd) == [true, false, false])
        #expect(layers.map(\.opacity) == [0.5, 1, 1])
        for length in 0..<svg.utf8.count {
            #expect(SVGIcon.layers(in: Data(svg.utf8.prefix(length)), side: 16).count <= 4)
        }
    }

    @Test func subtractingAgreesWithHitTesting() {
        let star = Symbol.Layer(outline: Outline(svgPath: "M8 0 13 15 0 6h16L3 15z"), evenOdd: true)
        let bar = Symbol.Layer(outline: Outline(svgPath: "M0 11 15 9v3L1 13z"))
        let hole = Symbol.Layer(outline: Outline(svgPath: "M2 2 14 14 14 9 2 5z"))
        let result: Outline = Symbol.Layer(union: [star, bar], subtracting: [hole]).outline
        for x in stride(from: 0.013, to: 16, by: 0.71) {
            for y in stride(from: 0.029, to: 16, by: 0.67) {
                let point = CGPoint(x: x, y: y)
                let inside: [Bool] = [star, bar, hole].map { $0.outline.contains(point, evenOdd: $0.evenOdd) }
                let expected: Bool = (inside[0] || inside[1]) && !inside[2]
                #expect(result.contains(point, evenOdd: false) == expected)
            }
        }
    }

    @Test func thickeningGrowsShapesAndShrinksHoles() {
        let frame = Symbol.Layer(outline: Outline(svgPath: "M0 0h9v9H0zM2 2h5v5H2z"), evenOdd: true)
        let boxes: [[CGFloat]] = [[-0.5, -0.5, 9.5, 9.5], [2.5, 2.5, 6.5, 6.5]]
        #expect(frame.thickened(by: 0.5).outline.subpaths.map { corners($0.bounds) } == boxes)
    }
}
