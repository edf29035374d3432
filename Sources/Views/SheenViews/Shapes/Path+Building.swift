extension Path {
    /// Starts a new subpath.
    public mutating func move(to point: CGPoint) {
        outline.elements.append(.move(point))
    }

    /// Draws straight from the current point.
    public mutating func addLine(to point: CGPoint) {
        extend(with: .line(point), startingAt: point)
    }

    /// Starts a subpath at the first point and joins the others to it.
    public mutating func addLines(_ lines: [CGPoint]) {
        guard let first = lines.first else { return }
        move(to: first)
        outline.elements += lines.dropFirst().map(Outline.Element.line)
    }

    /// Draws a quadratic Bézier curve from the current point.
    public mutating func addQuadCurve(to end: CGPoint, control: CGPoint) {
        extend(with: .quad(control: control, end: end), startingAt: control)
    }

    /// Draws a cubic Bézier curve from the current point.
    public mutating func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
        extend(with: .cubic(control1: control1, control2: control2, end: end), startingAt: control1)
    }

    /// Joins the subpath's end to its start.
    public mutating func closeSubpath() {
        if !isEmpty { outline.elements.append(.close) }
    }

    /// Adds a closed subpath.
    public mutating func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
        addPath(Path(rect), transform: transform)
    }

    /// Adds a closed subpath for each.
    public mutating func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
        for rect in rects { addRect(rect, transform: transform) }
    }

    /// Adds a closed subpath. Corners too large for the rectangle shrink to fit.
    public mutating func addRoundedRect(
        in rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous,
        transform: CGAffineTransform = .identity
    ) {
        addPath(Path(roundedRect: rect, cornerSize: cornerSize, style: style), transform: transform)
    }

    public mutating func addRoundedRect(
        in rect: CGRect, cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous,
        transform: CGAffineTransform = .identity
    ) {
        addPath(Path(roundedRect: rect, cornerRadii: cornerRadii, style: style), transform: transform)
    }

    /// Adds a closed subpath that touches each side of `rect`.
    public mutating func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
        addPath(Path(ellipseIn: rect), transform: transform)
    }

    /// Adds an arc. `clockwise` is meant with y pointing up, so on screen it turns the other way.
    public mutating func addArc(
        center: CGPoint, radius: CGFloat, startAngle: Angle, endAngle: Angle, clockwise: Bool,
        transform: CGAffineTransform = .identity
    ) {
        extend(under: transform) {
            $0.addArc(
                center: center, radius: radius, start: startAngle.radians, end: endAngle.radians, clockwise: clockwise)
        }
    }

    /// Adds an arc that turns through `delta`.
    public mutating func addRelativeArc(
        center: CGPoint, radius: CGFloat, startAngle: Angle, delta: Angle, transform: CGAffineTransform = .identity
    ) {
        extend(under: transform) {
            $0.addArc(center: center, radius: radius, start: startAngle.radians, delta: delta.radians)
        }
    }

    /// Rounds the corner at `tangent1End`, on the way from the current point to `tangent2End`.
    public mutating func addArc(
        tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
    ) {
        extend(under: transform) { $0.addArc(tangent1End: tangent1End, tangent2End: tangent2End, radius: radius) }
    }

    /// Appends the other path's subpaths, without joining them to the last.
    public mutating func addPath(_ path: Path, transform: CGAffineTransform = .identity) {
        outline.elements += path.applying(transform).outline.elements
    }

    private mutating func extend(with element: Outline.Element, startingAt fallback: CGPoint) {
        if isEmpty { move(to: fallback) }
        outline.elements.append(element)
    }

    /// Continues the current subpath with what `build` adds in a transformed space.
    private mutating func extend(under transform: CGAffineTransform, _ build: (inout Outline) -> Void) {
        guard !transform.isIdentity else { return build(&outline) }
        let start = currentPoint?.applying(transform.inverted())
        var piece = Outline(elements: start.map { [.move($0)] } ?? [])
        build(&piece)
        outline.elements += piece.applying(transform).elements.dropFirst(start == nil ? 0 : 1)
    }
}
