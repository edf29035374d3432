import CoreGraphics
import SheenDisplay

extension DrawState {
    /// Below this many pixels, looking for a cover costs more than drawing what it hides.
    private static let worthwhileArea: CGFloat = 256 * 256
    /// How far, in points, a material looks.
    private static let materialReach: CGFloat = 64

    /// The state for the rest of a `group`, when its `top` item hides one side of the scissor, as a pushed screen does.
    func excluding(coveredBy top: DisplayItem, in group: DisplayNode) -> DrawState {
        guard scissor.area >= Self.worthwhileArea, opacity == 1, blending == .sourceOver, clip == nil,
            transform.isUpright,
            let opaque = top.opaqueBox
        else { return self }
        var cover: Box = transform.bounds(of: opaque).roundedIn.intersection(scissor)
        guard cover.area >= Self.worthwhileArea else { return self }
        if group.traits.contains(.hasBackdrop) {
            let reach: CGFloat = (Self.materialReach * max(transform.m11, transform.m22)).rounded(.up)
            if cover.minX > scissor.minX { cover.minX += reach }
            if cover.maxX < scissor.maxX { cover.maxX -= reach }
            if cover.minY > scissor.minY { cover.minY += reach }
            if cover.maxY < scissor.maxY { cover.maxY -= reach }
        }
        guard !cover.isEmpty else { return self }
        var result: DrawState = self
        result.scissor = .empty
        scissor.forEachPiece(around: cover) { result.scissor = result.scissor.union($0) }
        return result
    }
}

extension DisplayItem {
    /// A rectangle that nothing shows through. Only backgrounds are looked at.
    var opaqueBox: Box? {
        let own: Box?
        switch node.content {
        case .shape(let geometry, .fill, .color(let color)) where color.alpha >= 1:
            own = geometry.sharpBox
        case .group(let items):
            own = items.first?.opaqueBox
        case .effect(.clip(let geometry, _), let item):
            own = geometry.sharpBox.flatMap { item.opaqueBox?.intersection($0) }
        case .effect(.transform(let transform), let item) where transform.isUpright:
            own = item.opaqueBox.map { transform.bounds(of: $0) }
        default:
            own = nil
        }
        return own?.offset(x: offset.x, y: offset.y)
    }
}

extension ShapeGeometry {
    fileprivate var sharpBox: Box? { RoundedBox(self).flatMap { $0.largestRadius == 0 ? $0.box : nil } }

    /// What a clip to it lets through, if it is an upright rectangle there.
    func sharpPixels(under transform: ProjectionTransform) -> Box? {
        RoundedBox(self)?.applying(transform).flatMap { $0.largestRadius == 0 ? $0.box.rounded : nil }
    }
}
