import CoreGraphics

/// A region. The first two forms can be drawn from a formula, with no mask.
package enum ShapeGeometry: Hashable, Sendable {
    /// Also rectangles, capsules and circles. No radius exceeds half the shorter side.
    case roundedRect(CGRect, CornerRadii, isContinuous: Bool)
    case ellipse(CGRect)
    case outline(Outline)

    package static func rect(_ rect: CGRect) -> ShapeGeometry {
        .roundedRect(rect, CornerRadii(0), isContinuous: false)
    }

    package var bounds: CGRect {
        switch self {
        case .roundedRect(let rect, _, _), .ellipse(let rect): rect
        case .outline(let outline): outline.bounds
        }
    }

    package var outline: Outline {
        var result = Outline()
        switch self {
        case .roundedRect(let rect, let radii, _) where radii == CornerRadii(0): result.addRect(rect)
        case .roundedRect(let rect, let radii, let isContinuous):
            result.addRoundedRect(rect, radii: radii, isContinuous: isContinuous)
        case .ellipse(let rect): result.addEllipse(in: rect)
        case .outline(let outline): result = outline
        }
        return result
    }

    package func contains(_ point: CGPoint, evenOdd: Bool = false) -> Bool {
        guard bounds.contains(point) else { return false }
        if case .roundedRect(_, let radii, _) = self, radii == CornerRadii(0) { return true }
        return outline.contains(point, evenOdd: evenOdd)
    }
}

/// Which part of a region is painted.
package enum ShapeDrawing: Hashable, Sendable {
    case fill(evenOdd: Bool)
    /// Centred on the edge.
    case stroke(Pen)
}
