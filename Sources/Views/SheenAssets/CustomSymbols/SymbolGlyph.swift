import CoreGraphics

/// The shapes of one design of a custom symbol, on the grid of a ``Drawing``. Half the height of a capital is at y = 0.
struct SymbolGlyph {
    struct Shape {
        var layer: Symbol.Layer
        /// These name the layers that it belongs to in each rendering mode.
        var classes: [String]
    }

    /// The room between the ink and each margin. It may be negative.
    struct Bearings {
        var left: CGFloat
        var right: CGFloat

        func scaled(by factor: CGFloat) -> Bearings { Bearings(left: left * factor, right: right * factor) }
    }

    var shapes: [Shape]
    var bearings: Bearings?

    var bounds: CGRect { Drawing(layers: shapes.map(\.layer)).bounds }

    func scaled(by factor: CGFloat) -> SymbolGlyph {
        var result: SymbolGlyph = self
        for index in shapes.indices {
            result.shapes[index].layer.outline = shapes[index].layer.outline.applying(
                CGAffineTransform(scaleX: factor, y: factor))
        }
        result.bearings = bearings?.scaled(by: factor)
        return result
    }
}

extension SymbolGlyph {
    /// The weighted sum of some glyphs; `nil` unless their shapes match point for point.
    init?(blending glyphs: [SymbolGlyph], shares: [CGFloat]) {
        guard let first = glyphs.first, glyphs.allSatisfy({ $0.structure == first.structure }) else { return nil }
        func sum(_ values: [CGFloat]) -> CGFloat { zip(values, shares).reduce(0) { $0 + $1.0 * $1.1 } }
        shapes = first.shapes
        for shape in shapes.indices {
            for (index, element) in first.shapes[shape].layer.outline.elements.enumerated() {
                let sources: [[CGPoint]] = glyphs.map { $0.shapes[shape].layer.outline.elements[index].points }
                shapes[shape].layer.outline.elements[index] = element.withPoints { point in
                    CGPoint(x: sum(sources.map { $0[point].x }), y: sum(sources.map { $0[point].y }))
                }
            }
        }
        let all: [Bearings] = glyphs.compactMap(\.bearings)
        bearings = all.count == glyphs.count ? Bearings(left: sum(all.map(\.left)), right: sum(all.map(\.right))) : nil
    }

    private var structure: [[Int]] { shapes.map { $0.layer.outline.elements.map(\.points.count) } }
}

extension Outline.Element {
    /// The same kind of element, with the point that `point` gives for each index of ``points``.
    fileprivate func withPoints(_ point: (Int) -> CGPoint) -> Outline.Element {
        switch self {
        case .move: .move(point(0))
        case .line: .line(point(0))
        case .quad: .quad(control: point(0), end: point(1))
        case .cubic: .cubic(control1: point(0), control2: point(1), end: point(2))
        case .close: .close
        }
    }
}
