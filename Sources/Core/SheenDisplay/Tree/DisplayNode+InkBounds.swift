import CoreGraphics

extension DisplayNode.Content {
    var inkBounds: CGRect {
        let bounds: CGRect =
            switch self {
            case .shape(let geometry, let drawing, _): geometry.bounds.outset(by: drawing.reach(around: geometry))
            case .text(let layout, _): layout.inkBounds
            case .image(let image): image.rect
            case .shaderPass(_, let size), .surface(_, let size), .transition(_, _, _, let size):
                CGRect(origin: .zero, size: size)
            case .group(let items): items.reduce(CGRect.null) { $0.union($1.inkBounds) }
            case .effect(let effect, let item): effect.inkBounds(around: item.inkBounds)
            }
        return bounds.orNull
    }
}

extension DisplayEffect {
    /// How many standard deviations of a blur still show in eight bits.
    package static let blurReach: CGFloat = 3

    func inkBounds(around content: CGRect) -> CGRect {
        switch self {
        case .opacity, .blend, .isolate, .colorMatrix, .alphaThreshold:
            return content
        case .transform(let transform):
            return transform.bounds(of: content).withinReach
        case .clip(let geometry, _):
            return content.intersection(geometry.bounds.orNull)
        case .mask(let mask, let isInverted):
            return isInverted ? content : content.intersection(mask.inkBounds)
        case .blur(let radius, let isOpaque):
            return isOpaque ? content : content.outset(by: radius * Self.blurReach)
        case .shadow(let shadow):
            guard !content.isNull, shadow.placement != .inside else { return content }
            let cast = content.offsetBy(dx: shadow.offset.width, dy: shadow.offset.height)
            return content.union(cast.outset(by: shadow.radius * Self.blurReach).orNull)
        case .shader(let effect):
            let area = content.union(effect.call.bounds.orNull)
            return area.insetBy(dx: -abs(effect.maxSampleOffset.width), dy: -abs(effect.maxSampleOffset.height))
        }
    }
}

extension ShapeDrawing {
    fileprivate func reach(around geometry: ShapeGeometry) -> CGFloat {
        guard case .stroke(let pen) = self else { return 0 }
        guard case .outline = geometry else { return pen.width / 2 }
        return pen.width / 2 * max(pen.join == .miter ? pen.miterLimit : 1, 1.5)
    }
}

extension CGRect {
    /// Whether the rectangle has a real place and size, which the null rectangle has not.
    package var isFinite: Bool { origin.x.isFinite && origin.y.isFinite && size.width.isFinite && size.height.isFinite }

    /// The rectangle if it is finite. Foundation's `intersection` traps on an edge that is not a number.
    package var orNull: CGRect { isFinite ? self : .null }

    /// In a union with a larger rectangle than this, rounding would lose a small one.
    fileprivate var withinReach: CGRect {
        let reach: CGFloat = 1e12
        guard size.width > reach || size.height > reach || abs(origin.x) > reach || abs(origin.y) > reach else {
            return self
        }
        return orNull.intersection(CGRect(x: -reach, y: -reach, width: 2 * reach, height: 2 * reach))
    }

    fileprivate func outset(by distance: CGFloat) -> CGRect {
        isNull || !(distance > 0) ? self : insetBy(dx: -distance, dy: -distance)
    }
}
