import CoreGraphics

func point(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }

func gap(_ a: CGPoint?, _ b: CGPoint) -> CGFloat { a.map { hypot($0.x - b.x, $0.y - b.y) } ?? .infinity }

extension Outline {
    init(_ build: (inout Outline) -> Void) {
        self.init()
        build(&self)
    }

    static func box(_ x: CGFloat, _ y: CGFloat, _ side: CGFloat) -> Outline {
        Outline { $0.addRect(CGRectMake(x, y, side, side)) }
    }

    static func circle(_ x: CGFloat, _ y: CGFloat, _ radius: CGFloat) -> Outline {
        Outline { $0.addEllipse(in: CGRectMake(x - radius, y - radius, radius * 2, radius * 2)) }
    }

    static func lines(_ points: CGPoint...) -> Outline {
        Outline(elements: points.enumerated().map { $0 == 0 ? .move($1) : .line($1) })
    }

    /// The area filled under the non-zero rule, by the shoelace formula.
    var area: CGFloat {
        var sum: CGFloat = 0
        for ring in normalized(evenOdd: false).elements.split(separator: .close) {
            let points: [CGPoint] = ring.flatMap(\.points)
            for (a, b) in zip(points, points.dropFirst() + points.prefix(1)) { sum += a.x * b.y - a.y * b.x }
        }
        return sum / 2
    }
}
