import CoreGraphics
import SheenDisplay

extension Canvas {
    /// Draws a subtree, unless none of it can be seen.
    func draw(_ item: DisplayItem, _ outer: DrawState) {
        let node = item.node
        let state = outer.with(transform: outer.transform.entering(item.offset))
        let ink = state.transform.bounds(of: Box(node.inkBounds))
        guard !ink.isEmpty, ink.outset(by: Self.inkMargin).intersects(state.scissor) else { return }
        switch node.content {
        case .group(let items):
            let beneath: DrawState =
                items.count > 1 ? state.excluding(coveredBy: items[items.count - 1], in: node) : state
            if !beneath.scissor.isEmpty { for child in items.dropLast() { draw(child, beneath) } }
            if let top = items.last { draw(top, state) }
        case .shape(let geometry, let drawing, let paint):
            draw(geometry, drawing, paint, of: node, state)
        case .text(let layout, let paints):
            draw(layout, paints, of: node, state)
        case .image(let image):
            draw(image, of: node, state)
        case .surface(let texture, let size):
            draw(surface: texture, size: size, state)
        case .shaderPass(let pass, let size):
            draw(pass, size: size, of: node, state)
        case .transition(let pass, let from, let to, let size):
            draw(pass, from: from, to: to, size: size, of: node, state)
        case .effect(let effect, let child):
            draw(effect, on: child, of: node, state)
        }
    }

    private func draw(_ effect: DisplayEffect, on item: DisplayItem, of node: DisplayNode, _ state: DrawState) {
        switch effect {
        case .transform(let transform):
            if let inner = state.transform.entering(transform) { draw(item, state.with(transform: inner)) }
        case .opacity(let opacity):
            draw(item, opacity: Float(opacity).unit, state)
        case .clip(let geometry, let evenOdd):
            draw(item, clippedTo: geometry, evenOdd: evenOdd, state)
        case .mask(let mask, let isInverted):
            draw(item, maskedBy: mask, isInverted: isInverted, state)
        case .blend(let mode):
            draw(item, blendedBy: mode, state)
        case .isolate:
            item.node.traits.contains(.blends) ? drawIsolated(item, state) : draw(item, state)
        case .colorMatrix(let matrix):
            drawIsolated(item, state) { brush in
                brush.kind = .colorMatrix
                brush.resources?.constants = [matrix.red, matrix.green, matrix.blue, matrix.alpha, matrix.bias]
            }
        case .alphaThreshold(let low, let high, let color):
            drawIsolated(item, state) { brush in
                brush = brush.tinted(color, kind: .threshold)
                brush.resources?.constants = [SIMD4(Float(low), Float(high), 0, 0)]
            }
        case .blur(let radius, let isOpaque):
            draw(item, blurredBy: radius, isOpaque: isOpaque, state)
        case .shadow(let shadow):
            draw(item, casting: shadow, state)
        case .shader(let effect):
            draw(item, through: effect, of: node, state)
        }
    }
}
