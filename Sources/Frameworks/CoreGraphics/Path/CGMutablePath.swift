/// Lines and curves that can be added to.
public final class CGMutablePath: CGPath {
    package override init(_ outline: Outline) { super.init(outline) }

    /// Creates an empty path.
    public convenience init() { self.init(Outline()) }

    /// Starts a subpath.
    public func move(to point: CGPoint, transform: CGAffineTransform = .identity) {
        outline.add(transform: transform) { $0.elements.append(.move(point)) }
    }

    /// Adds a line.
    public func addLine(to point: CGPoint, transform: CGAffineTransform = .identity) {
        outline.add(transform: transform) { $0.elements.append(.line(point)) }
    }

    /// Adds a subpath through some points.
    public func addLines(between points: [CGPoint], transform: CGAffineTransform = .identity) {
        outline.add(transform: transform) { $0.elements += points.enumerated().map { $0 == 0 ? .move($1) : .line($1) } }
    }

    /// Adds a curve with one control point.
    public func addQuadCurve(to end: CGPoint, control: CGPoint, transform: CGAffineTransform = .identity) {
        outline.add(transform: transform) { $0.elements.append(.quad(control: control, end: end)) }
    }

    /// Adds a curve with two control points.
    public func addCurve(
        to end: CGPoint, control1: CGPoint, control2: CGPoint, transform: CGAffineTransform = .identity
    ) {
        outline.add(transform: transform) {
            $0.elements.append(.cubic(control1: control1, control2: control2, end: end))
        }
    }

    /// Adds a rectangle.
    public func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
        outline.add(transform: transform) { $0.addRect(rect) }
    }

    /// Adds rectangles.
    public func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
        outline.add(transform: transform) { for rect in rects { $0.addRect(rect) } }
    }

    /// Adds the ellipse that fits a rectangle.
    public func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
        outline.add(transform: transform) { $0.addEllipse(in: rect) }
    }

    /// Adds a rectangle with rounded corners.
    public func addRoundedRect(
        in rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat, transform: CGAffineTransform = .identity
    ) {
        outline.add(transform: transform) {
            $0.addRoundedRect(rect, cornerSize: CGSize(width: cornerWidth, height: cornerHeight), isContinuous: false)
        }
    }

    /// Adds an arc between two angles. `clockwise` is meant with y up.
    public func addArc(
        center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool,
        transform: CGAffineTransform = .identity
    ) {
        outline.add(transform: transform) {
            $0.addArc(center: center, radius: radius, start: startAngle, end: endAngle, clockwise: clockwise)
        }
    }

    /// Adds an arc that turns by `delta`.
    public func addRelativeArc(
        center: CGPoint, radius: CGFloat, startAngle: CGFloat, delta: CGFloat, transform: CGAffineTransform = .identity
    ) {
        outline.add(transform: transform) { $0.addArc(center: center, radius: radius, start: startAngle, delta: delta) }
    }

    /// Adds an arc that rounds the corner at `tangent1End`.
    public func addArc(
        tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
    ) {
        outline.add(transform: transform) {
            $0.addArc(tangent1End: tangent1End, tangent2End: tangent2End, radius: radius)
        }
    }

    /// Adds another path's elements.
    public func addPath(_ path: CGPath, transform: CGAffineTransform = .identity) {
        let addition: Outline = path.outline.applying(transform)
        outline.elements += addition.elements
    }

    /// Closes the subpath with a line to its start.
    public func closeSubpath() { if !isEmpty, outline.elements.last != .close { outline.elements.append(.close) } }
}
