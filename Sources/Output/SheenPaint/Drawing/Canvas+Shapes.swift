import CoreGraphics
import SheenDisplay

extension Canvas {
    func draw(
        _ geometry: ShapeGeometry, _ drawing: ShapeDrawing, _ paint: Paint, of node: DisplayNode, _ state: DrawState
    ) {
        if case .shader(let call, let opacity) = paint, case .fill = drawing,
            drawDirectly(call, opacity: opacity, filling: geometry, state)
        {
            return
        }
        if let brush = brush(for: paint, of: node, state) { fill(geometry, drawing, brush, state) }
    }

    /// Paints a shape from its formula where it has one, and otherwise through a mask.
    func fill(_ geometry: ShapeGeometry, _ drawing: ShapeDrawing, _ brush: Brush, _ state: DrawState) {
        switch (drawing, RoundedBox(geometry), geometry) {
        case (.fill, let shape?, _):
            fill(shape, brush, state)
        case (.fill, nil, .ellipse(let rect)):
            fill(.ellipse, RoundedBox(box: Box(rect)), brush, state)
        case (.stroke(let pen), _, _) where !(pen.width > 0):
            break
        case (.stroke(let pen), let shape?, _) where pen.dash.isEmpty:
            guard let joined = shape.joined(by: pen) else { return fillThroughMask(geometry, drawing, brush, state) }
            fill(.roundedStroke, joined, halfWidth: pen.width / 2, brush, state)
        case (.stroke(let pen), nil, .ellipse(let rect)) where pen.dash.isEmpty:
            fill(.ellipseStroke, RoundedBox(box: Box(rect)), halfWidth: pen.width / 2, brush, state)
        default:
            fillThroughMask(geometry, drawing, brush, state)
        }
    }

    func fill(_ shape: RoundedBox, _ brush: Brush, _ state: DrawState) {
        fill(.rounded, shape, brush, state)
    }

    /// Paints `pixels` by `coverage`, except for a large `interior` that it is known to cover whole or not at all.
    func fill(_ pixels: Box, _ coverage: Coverage, interior: Box, isHollow: Bool, _ brush: Brush, _ state: DrawState) {
        let visible = pixels.intersection(state.scissor)
        let inside = interior.roundedIn.intersection(visible)
        guard inside.area >= Self.splitArea else { return fill(visible, coverage, brush, state) }
        if !isHollow { fill(inside, .full, brush, state) }
        visible.forEachPiece(around: inside) { fill($0, coverage, brush, state) }
    }

    private func fill(
        _ kind: Coverage.Kind, _ shape: RoundedBox, halfWidth: CGFloat = 0, _ brush: Brush, _ state: DrawState
    ) {
        let transform = state.transform
        guard let placed = shape.applying(transform), halfWidth == 0 || transform.m11 == transform.m22 else {
            let ink = shape.box.outset(by: halfWidth)
            let coverage = Coverage(kind, shape, halfWidth: halfWidth)
            return fill(transformed: transform.outsetByPixel(ink), ink: ink, coverage, brush, state)
        }
        let reach: CGFloat = halfWidth * transform.m11
        let isPlain: Bool = kind == .rounded && placed.isCircular && placed.hasOneRadius
        let coverage = Coverage(isPlain ? .box : kind, placed, halfWidth: reach)
        let pixels = placed.box.outset(by: reach).roundedOut
        var interior = Box.empty
        if pixels.area >= Self.splitArea {
            let isEllipse: Bool = kind == .ellipse || kind == .ellipseStroke
            interior =
                isEllipse ? placed.box.outset(x: -0.15 * pixels.width, y: -0.15 * pixels.height) : placed.interior
        }
        fill(
            pixels, coverage, interior: interior.outset(by: -reach), isHollow: reach > 0, brush.placed(by: transform),
            state)
    }
}

extension RoundedBox {
    /// The shape whose outward offset has the pen's joins at sharp corners; `nil` when they are bevelled.
    fileprivate func joined(by pen: Pen) -> RoundedBox? {
        guard radii.min() == 0 else { return self }
        guard pen.join == .round else { return pen.join == .miter && pen.miterLimit >= 1.4143 ? self : nil }
        return RoundedBox(box: box, radii: pointwiseMax(radii, SIMD4(repeating: 1e-3)), smoothing: smoothing)
    }
}
