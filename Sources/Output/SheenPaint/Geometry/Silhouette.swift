import CoreGraphics
import SheenDisplay

/// A subtree's alpha where that is one rounded rectangle or ellipse, as it is for most cards and buttons.
/// Its blur has a formula, so its shadow needs no offscreen pass.
struct Silhouette: Equatable {
    var box: Box
    var cornerSize: CGSize
    var alpha: Float

    /// A box that the silhouette covers.
    var interior: Box { box.outset(x: -0.3 * cornerSize.width, y: -0.3 * cornerSize.height) }

    init?(_ geometry: ShapeGeometry, alpha: Float) {
        self.alpha = alpha
        if let shape = RoundedBox(geometry), shape.hasOneRadius {
            (box, cornerSize) = (shape.box, CGSize(width: shape.largestRadius, height: shape.largestRadius))
        } else if case .ellipse(let rect) = geometry {
            (box, cornerSize) = (Box(rect), CGSize(width: rect.width / 2, height: rect.height / 2))
        } else {
            return nil
        }
    }

    init?(_ item: DisplayItem) {
        guard let own = Self.of(item.node.content) else { return nil }
        self = own
        box = box.offset(x: item.offset.x, y: item.offset.y)
    }

    private static func of(_ content: DisplayNode.Content) -> Silhouette? {
        switch content {
        case .shape(let geometry, .fill, .color(let color)):
            return Silhouette(geometry, alpha: color.alpha)
        case .shape(let geometry, .fill, .gradient(let gradient)) where gradient.isOpaque:
            return Silhouette(geometry, alpha: 1)
        case .group(let items):
            guard let first = items.first, let back = Silhouette(first) else { return nil }
            let hidesOthers: Bool = items.dropFirst().allSatisfy { back.alpha == 1 && back.covers(Box($0.inkBounds)) }
            return hidesOthers && !items.contains { $0.node.traits.contains(.blends) } ? back : nil
        case .effect(.clip(let geometry, _), let item):
            guard let inner = Silhouette(item), inner.covers(Box(geometry.bounds)) else { return nil }
            return Silhouette(geometry, alpha: inner.alpha)
        case .effect(.isolate, let item):
            return Silhouette(item)
        default:
            return nil
        }
    }

    private func covers(_ other: Box) -> Bool {
        let bands: [Box] = [interior, box.outset(x: -cornerSize.width, y: 0), box.outset(x: 0, y: -cornerSize.height)]
        return other.isEmpty || bands.contains { $0.outset(by: 1e-6).contains(other) }
    }
}
