import CoreGraphics

extension Symbol.Layer {
    /// The layer with its edges moved outward by a small distance, as a font is emboldened: each point and control
    /// point slides along the bisector of its corner.
    func thickened(by distance: CGFloat) -> Symbol.Layer {
        var thick: Symbol.Layer = self
        thick.outline.elements = outline.subpaths.flatMap { subpath in
            Self.offset(subpath, by: distance * outwardSign(of: subpath))
        }
        return thick
    }

    /// Whether the empty side of a subpath is that of `perpendicular` (1), the other (-1), or neither (0).
    private func outwardSign(of subpath: Outline) -> CGFloat {
        let longest = subpath.edges.max { $0.from.distance(to: $0.to) < $1.from.distance(to: $1.to) }
        guard let longest, let normal = longest.from.vector(to: longest.to).normalized?.perpendicular else { return 0 }
        let middle: CGPoint = longest.from.mixed(with: longest.to, by: 0.5)
        func ink(at distance: CGFloat) -> CGFloat {
            outline.contains(middle.moved(along: normal, by: distance), evenOdd: evenOdd) ? 1 : 0
        }
        return ink(at: -0.1) - ink(at: 0.1)
    }

    private static func offset(_ subpath: Outline, by distance: CGFloat) -> [Outline.Element] {
        let points: [CGPoint] = subpath.elements.flatMap(\.points)
        /// The direction to the nearest point along the subpath that is not in the same place.
        func direction(from index: Int, step: Int) -> CGVector? {
            for count in 1..<points.count {
                let other: CGPoint = points[(index + step * count + points.count) % points.count]
                let way: CGVector = points[index].vector(to: other)
                if way.length > 0.02 { return way.normalized }
            }
            return nil
        }
        var index: Int = -1
        func next() -> CGPoint {
            index += 1
            guard let incoming = direction(from: index, step: -1)?.reversed,
                let outgoing = direction(from: index, step: 1)
            else { return points[index] }
            // A sharp corner is cut short rather than drawn out to a spike.
            let reach: CGFloat = distance / max(1 + incoming.dot(outgoing), 0.5)
            return points[index].moved(along: incoming.perpendicular, by: reach)
                .moved(along: outgoing.perpendicular, by: reach)
        }
        return subpath.elements.map { element in
            switch element {
            case .move: .move(next())
            case .line: .line(next())
            case .quad: .quad(control: next(), end: next())
            case .cubic: .cubic(control1: next(), control2: next(), end: next())
            case .close: .close
            }
        }
    }
}
