/// The geometry of a path. `Path`, `CGPath`, hit testing and painting all share it.
///
/// Elements may hold any numbers. Whatever measures or derives an outline skips those that are not finite.
package struct Outline: Hashable, Sendable {
    package enum Element: Hashable, Sendable {
        case move(CGPoint)
        case line(CGPoint)
        case quad(control: CGPoint, end: CGPoint)
        case cubic(control1: CGPoint, control2: CGPoint, end: CGPoint)
        case close

        /// The control points, then the end.
        package var points: [CGPoint] {
            switch self {
            case .move(let end), .line(let end): [end]
            case .quad(let control, let end): [control, end]
            case .cubic(let first, let second, let end): [first, second, end]
            case .close: []
            }
        }
    }

    package var elements: [Element]

    package init(elements: [Element] = []) {
        self.elements = elements
    }

    /// Where the next element would start.
    package var currentPoint: CGPoint? {
        guard elements.last == .close else { return elements.last?.points.last }
        for case .move(let start) in elements.reversed() { return start }
        return elements.first?.points.last
    }

    /// The smallest rectangle around the curves themselves; null when there are none.
    package var bounds: CGRect {
        var points: [CGPoint] = []
        for contour in contours {
            points.append(contour.start)
            for segment in contour.segments {
                points.append(segment.end)
                for t in segment.turningPoints(\.x) + segment.turningPoints(\.y) { points.append(segment.point(at: t)) }
            }
        }
        return CGRect(enclosing: points)
    }

    /// The smallest rectangle around all points, control points too.
    package var controlBounds: CGRect { CGRect(enclosing: elements.flatMap(\.points).filter(\.isFinite)) }

    package func applying(_ transform: CGAffineTransform) -> Outline {
        if transform.isIdentity { return self }
        let moved: [Element] = elements.map { element in
            switch element {
            case .move(let end): .move(end.applying(transform))
            case .line(let end): .line(end.applying(transform))
            case .quad(let control, let end): .quad(control: control.applying(transform), end: end.applying(transform))
            case .cubic(let first, let second, let end):
                .cubic(
                    control1: first.applying(transform), control2: second.applying(transform),
                    end: end.applying(transform))
            case .close: .close
            }
        }
        return Outline(elements: moved)
    }

    /// Whether filling would cover `point`. Open subpaths count as closed.
    package func contains(_ point: CGPoint, evenOdd: Bool) -> Bool {
        var winding: Int = 0
        for contour in contours {
            for segment in contour.closed.segments { winding += segment.winding(around: point) }
        }
        return evenOdd ? !winding.isMultiple(of: 2) : winding != 0
    }
}
