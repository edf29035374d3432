/// A style with its environment applied, which lacks only the frame that it fills.
public struct _ResolvedStyle: Equatable, Sendable {
    package enum Form: Equatable, Sendable {
        case color(RGBA)
        indirect case gradient(ResolvedGradient)
        indirect case shader(ResolvedShader)
        /// `tile` is the size of one copy, in points.
        indirect case pattern(Picture, tile: CGSize)
        indirect case backdrop(blurRadius: CGFloat, saturation: Double, tint: RGBA)
    }

    package var form: Form
    /// What is done to whatever the style has filled, innermost first.
    package var filters: [Filter] = []
    /// The frame that the style is laid out in, in place of that of what it fills.
    package var frame: CGRect?
    private var opacity: Double = 1

    package init(_ form: Form) {
        self.form = form
    }

    package func opacity(_ factor: Double) -> ResolvedStyle {
        var result = self
        result.opacity *= factor > 0 ? min(factor, 1) : 0
        return result
    }

    /// The colour of a style that is just one.
    package var color: RGBA? {
        if case .color(let color) = form { color.opacity(opacity) } else { nil }
    }

    /// Adds the style's shadows and blend mode to something that was filled with its paint.
    package func finish(_ item: DisplayItem) -> DisplayItem {
        filters.compactMap { $0.effect(in: item.inkBounds) }.reduce(item) { $0.under($1, id: item.node.id) }
    }

    package func paint(in bounds: CGRect) -> Paint {
        let bounds = frame ?? bounds
        return switch form {
        case .color(let color): .color(color.opacity(opacity))
        case .gradient(let gradient): .gradient(gradient.paint(in: bounds, opacity: opacity))
        case .shader(let shader): .shader(shader.call(in: bounds), opacity: opacity)
        case .pattern(let picture, let tile):
            .pattern(picture, tile: CGRect(origin: bounds.origin, size: tile), opacity: opacity)
        case .backdrop(let radius, let saturation, let tint):
            .backdrop(blurRadius: radius, saturation: saturation, tint: tint, opacity: opacity)
        }
    }
}

package typealias ResolvedStyle = _ResolvedStyle

extension _ResolvedStyle: NumberList {
    package mutating func visitNumbers(_ visit: (inout Double) -> Void) {
        visit(&opacity)
        filters.visitNumbers(visit)
        switch form {
        case .color(var color):
            color.visitNumbers(visit)
            form = .color(color)
        case .gradient(var gradient):
            gradient.visitNumbers(visit)
            form = .gradient(gradient)
        case .shader(var shader):
            shader.visitNumbers(visit)
            form = .shader(shader)
        case .pattern, .backdrop:
            break
        }
    }
}
