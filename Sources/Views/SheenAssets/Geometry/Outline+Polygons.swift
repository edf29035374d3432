import CoreGraphics

extension Outline {
    /// The runs of elements that each begin with a move.
    var subpaths: [Outline] {
        var subpaths: [Outline] = []
        for element in elements {
            if case .move = element { subpaths.append(Outline()) }
            if !subpaths.isEmpty { subpaths[subpaths.count - 1].elements.append(element) }
        }
        return subpaths
    }

    /// One subpath as straight edges, the closing one included, fine enough for an icon that fills a screen.
    var edges: [(from: CGPoint, to: CGPoint)] {
        var corners: [CGPoint] = []
        for element in elements {
            let controls: [CGPoint] = element.points
            guard controls.count > 1, let start = corners.last, let end = controls.last else {
                corners += controls
                continue
            }
            let steps: Int = 2 + Int(min(hypot(end.x - start.x, end.y - start.y) * 1.5, 30))
            corners += (1..<steps).map { Self.point(on: [start] + controls, at: CGFloat($0) / CGFloat(steps)) } + [end]
        }
        return Array(zip(corners, corners.dropFirst() + corners.prefix(1)))
    }

    /// De Casteljau's construction.
    private static func point(on controls: [CGPoint], at t: CGFloat) -> CGPoint {
        var points: [CGPoint] = controls
        for count in (1..<points.count).reversed() {
            for index in 0..<count { points[index] = points[index].mixed(with: points[index + 1], by: t) }
        }
        return points[0]
    }
}
