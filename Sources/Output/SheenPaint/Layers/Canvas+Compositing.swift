import CoreGraphics
import SheenDisplay

extension Canvas {
    /// The modes that take a shader, in the order of `BlendModes.h`.
    private static let shadedModes: [BlendMode] = [
        .multiply, .overlay, .darken, .lighten, .colorDodge, .colorBurn, .softLight, .hardLight, .difference,
        .exclusion,
        .hue, .saturation, .color, .luminosity, .plusDarker,
    ]

    func draw(_ item: DisplayItem, opacity: Float, _ state: DrawState) {
        guard opacity > 0 else { return }
        var faded = state
        faded.opacity *= opacity
        guard opacity < 1, item.node.traits.contains(.overlaps) else { return draw(item, faded) }
        drawAsGroup(item, faded) { pixels, brush, state in fill(pixels, .full, brush, state) }
    }

    func draw(_ item: DisplayItem, clippedTo geometry: ShapeGeometry, evenOdd: Bool, _ state: DrawState) {
        var inner = state
        let shape = RoundedBox(geometry)
        if let placed = shape?.applying(state.transform) {
            let isSharp: Bool = placed.largestRadius == 0
            inner.scissor = state.scissor.intersection(isSharp ? placed.box.rounded : placed.box.roundedOut)
            guard !inner.scissor.isEmpty else { return }
            if isSharp { return draw(item, inner) }
            if state.clip?.contains(placed.box) != false || state.clip == placed {
                inner.clip = placed
                return draw(item, inner)
            }
        }
        if shape?.contains(Box(item.inkBounds).outset(by: 1)) == true { return draw(item, state) }
        inner.scissor = inner.pixels(touchedBy: geometry.bounds)
        drawAsGroup(item, inner) { pixels, brush, state in
            var limited = state
            limited.scissor = pixels
            fill(geometry, .fill(evenOdd: evenOdd), brush, limited)
        }
    }

    func draw(_ item: DisplayItem, maskedBy mask: DisplayItem, isInverted: Bool, _ state: DrawState) {
        var inner = state
        if !isInverted { inner.scissor = state.pixels(touchedBy: mask.inkBounds) }
        guard let (texture, origin) = picture(of: mask, covering: inner.pixels(touchedBy: item.inkBounds), inner) else {
            return
        }
        let coverage = Coverage(isInverted ? .inverseAlpha : .alpha, texture, x: origin.x, y: origin.y)
        drawAsGroup(item, inner) { pixels, brush, state in fill(pixels, coverage, brush, state) }
    }

    func draw(_ item: DisplayItem, blendedBy mode: BlendMode, _ state: DrawState) {
        guard mode != .normal else { return draw(item, state) }
        if let blending = Blending(mode) { return drawAsOnePicture(item, state.with(blending: blending)) }
        let pixels = state.pixels(touchedBy: item.inkBounds)
        guard let number = Self.shadedModes.firstIndex(of: mode),
            let (texture, origin) = picture(of: item, covering: pixels, state),
            let behind = copy(of: pixels)
        else { return }
        var brush = Brush(copying: texture, x: origin.x, y: origin.y)
        (brush.kind, brush.detail) = (.blended, UInt16(number))
        brush.resources?.constants = [SIMD4(Float(-pixels.minX), Float(-pixels.minY), 0, 0)]
        fill(pixels, Coverage(kind: .full, texture: behind.texture), brush, state)
    }

    /// Draws a subtree so that the state's opacity and blending act on it as a whole.
    func drawAsOnePicture(_ item: DisplayItem, _ state: DrawState) {
        let isPlain: Bool = state.opacity == 1 && state.blending == .sourceOver && !item.node.traits.contains(.blends)
        isPlain || item.node.traits.isEmpty ? draw(item, state) : drawIsolated(item, state)
    }

    /// Draws a subtree over transparency, and paints the result with a brush that `adjust` may change.
    func drawIsolated(_ item: DisplayItem, _ state: DrawState, adjust: (inout Brush) -> Void = { _ in }) {
        let pixels = state.pixels(touchedBy: item.inkBounds)
        guard let (texture, origin) = picture(of: item, covering: pixels, state) else { return }
        var brush = Brush(copying: texture, x: origin.x, y: origin.y)
        adjust(&brush)
        fill(pixels, .full, brush, state)
    }

    /// Draws a subtree as one picture, which `paint` puts on the canvas through a coverage of its choice.
    ///
    /// Materials and blend modes inside still see what lies behind: their group starts as a copy of the canvas, and
    /// takes the canvas's place as far as the coverage goes.
    private func drawAsGroup(_ item: DisplayItem, _ state: DrawState, paint: (Box, Brush, DrawState) -> Void) {
        let pixels = state.pixels(touchedBy: item.inkBounds)
        guard !pixels.isEmpty else { return }
        if item.node.traits.isDisjoint(with: [.blends, .hasBackdrop]) {
            guard let (texture, origin) = picture(of: item, covering: pixels, state) else { return }
            return paint(pixels, Brush(copying: texture, x: origin.x, y: origin.y), state)
        }
        let group = copy(of: pixels) { canvas, inner in
            canvas.draw(item, inner.with(transform: state.transform.concatenating(inner.transform)))
        }
        guard let group else { return }
        paint(pixels, Brush(.white), state.with(blending: .destinationOut))
        paint(pixels, Brush(copying: group.texture, x: pixels.minX, y: pixels.minY), state.with(blending: .add))
    }
}
