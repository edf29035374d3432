import CoreGraphics

/// A symbol in the making, on the grid that the icons are drawn on.
struct Drawing {
    /// Grid units in the font size.
    static let em: CGFloat = 16
    static let center: CGPoint = CGPoint(x: em / 2, y: em / 2)

    var layers: [Symbol.Layer]

    var bounds: CGRect { layers.reduce(.null) { $0.union($1.outline.bounds) } }

    func applying(_ transform: CGAffineTransform) -> Drawing {
        Drawing(
            layers: layers.map {
                Symbol.Layer(
                    outline: $0.outline.applying(transform), evenOdd: $0.evenOdd, opacity: $0.opacity, ink: $0.ink)
            })
    }

    /// Scaled, with the middle of its ink at `point`.
    func placed(at point: CGPoint, scale: CGFloat = 1) -> Drawing {
        let ink: CGRect = bounds
        let placing: CGAffineTransform = CGAffineTransform(translationX: point.x, y: point.y).scaledBy(
            x: scale, y: scale)
        return applying(placing.translatedBy(x: -ink.midX, y: -ink.midY))
    }

    /// With a drawing that does not touch it.
    func beside(_ other: Drawing) -> Drawing { Drawing(layers: layers + other.layers) }

    /// As one layer, so that a translucent colour is no darker where the two overlap.
    func merging(_ other: Drawing) -> Drawing { Drawing(layers: [Symbol.Layer(union: layers + other.layers)]) }

    func subtracting(_ hole: Drawing) -> Drawing {
        Drawing(layers: [Symbol.Layer(union: layers, subtracting: hole.layers)])
    }
}

extension Drawing {
    init(filling outline: Outline, evenOdd: Bool = false) {
        layers = [Symbol.Layer(outline: outline, evenOdd: evenOdd)]
    }

    init(stroking outline: Outline, width: CGFloat) {
        self.init(filling: outline.stroked(Pen(width: width, cap: .round, join: .round)))
    }

    init(discAt center: CGPoint, radius: CGFloat) {
        var disc = Outline()
        disc.addEllipse(in: CGRect(origin: center, size: .zero).insetBy(dx: -radius, dy: -radius))
        self.init(filling: disc)
    }
}
