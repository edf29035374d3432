import CoreGraphics
import Metal
import SheenDisplay
import SheenSupport

/// Turns display trees into pixels.
@MainActor
package final class Painter {
    private struct Frame {
        let root: DisplayItem?
        let background: RGBA
        let scale: CGFloat
        weak var target: (any MTLTexture)?
        /// Whether only the window has all its pixels.
        let isPartial: Bool
    }

    /// What the latest frame or image cost.
    package private(set) var statistics: PaintStatistics = PaintStatistics()
    /// The copy that the latest frame has left to its window.
    package private(set) var scrolledPixels: ScrolledPixels?
    private let resources: PaintResources
    private var previous: Frame?

    package convenience init(device: any MTLDevice) throws {
        try self.init(pipelines: Pipelines(device: device))
    }

    /// A painter on the default device, which waits for that.
    package convenience init(_ start: PainterStart) throws {
        try self.init(pipelines: start.pipelines)
    }

    private init(pipelines: Pipelines) throws {
        resources = try PaintResources(pipelines: pipelines)
    }

    /// Compiles shaders ahead of the frames that draw them.
    package var shaders: any ShaderPreparer { resources.pipelines }

    /// Has photos decoded on other threads. A frame lacks those that are not ready, and `repaint` then asks for another.
    package func decodePhotosInBackground(repaint: @escaping () -> Void) {
        resources.pictures.onArrival = { [weak self] in
            self?.resources.layers.removeAll()
            self?.previous = nil
            repaint()
        }
    }

    /// Paints `root` over `background` and commits the work. When `target` holds the previous frame, only what
    /// changed is painted. With `windowScrolls`, a scroll is not copied within `target`, but left in ``scrolledPixels``.
    ///
    /// - Returns: The parts of `target` that changed. They do not overlap.
    @discardableResult
    package func paint(
        _ root: DisplayItem?, background: RGBA, scale: CGFloat, into target: any MTLTexture, windowScrolls: Bool = false
    )
        -> [MTLScissorRect]
    {
        let texture = Texture(target)
        var (damage, scroll): (DamageRegion, Scroll?) = (DamageRegion(within: texture.bounds), nil)
        if let previous, previous.target === target, previous.scale == scale, previous.background == background,
            windowScrolls || !previous.isPartial
        {
            (damage, scroll) = changes(from: previous.root, to: root, scale: scale, within: texture.bounds)
        } else {
            damage.add(pixels: texture.bounds)
        }
        let leftScroll: Scroll? = windowScrolls ? scroll : nil
        let isPartial: Bool = leftScroll != nil || (previous?.isPartial == true && !damage.isFull)
        previous = Frame(root: root, background: background, scale: scale, target: target, isPartial: isPartial)
        paint(
            root, background: background, scale: scale, into: texture, damage: damage.boxes,
            after: windowScrolls ? nil : scroll)
        scrolledPixels = leftScroll.map {
            ScrolledPixels(
                from: MTLScissorRect($0.source), to: MTLScissorRect($0.destination),
                repainted: damage.boxes.map(MTLScissorRect.init))
        }
        if let scroll { damage.add(pixels: scroll.area) }
        return damage.boxes.map(MTLScissorRect.init)
    }

    /// A CPU copies pixels faster than it draws them, so there a scroll is used if it saves half of the damage.
    private func changes(from old: DisplayItem?, to new: DisplayItem?, scale: CGFloat, within bounds: Box) -> (
        DamageRegion, Scroll?
    ) {
        if resources.device.isSoftware, let old, let new,
            let scroll = Scroll.find(
                from: old, to: new, under: ProjectionTransform(scaleX: scale, scaleY: scale), within: bounds)
        {
            let rest = TreeDiff.damage(from: old, to: new, after: scroll, scale: scale, within: bounds)
            if rest.area < scroll.area.area / 2 { return (rest, scroll) }
        }
        return (TreeDiff.damage(from: old, to: new, after: nil, scale: scale, within: bounds), nil)
    }

    /// A picture of `root`, `size` points large. It leaves the previous frame's record as it is.
    package func image(of root: DisplayItem?, size: CGSize, scale: CGFloat, background: RGBA) throws -> CGImage {
        let texture = Texture(try texture(of: root, size: size, scale: scale, background: background))
        return CGImage(width: texture.metal.width, height: texture.metal.height, premultipliedPixels: texture.bytes)
    }

    /// The same picture, left on the GPU.
    package func texture(of root: DisplayItem?, size: CGSize, scale: CGFloat, background: RGBA) throws -> any MTLTexture
    {
        let pixels = Box(width: size.width * scale, height: size.height * scale).roundedOut
        let limit = resources.device.maximumTextureSize
        guard scale > 0, !pixels.isEmpty, max(pixels.width, pixels.height) <= CGFloat(limit) else {
            throw SheenError(
                "cannot draw \(size.width)x\(size.height) points at scale \(scale): each side must have 1 to \(limit) pixels"
            )
        }
        let (width, height) = (Int(pixels.width), Int(pixels.height))
        let texture = try Texture(device: resources.device, width: width, height: height)
        paint(root, background: background, scale: scale, into: texture, damage: [pixels])
        return texture.metal
    }

    /// Drops the app's compiled shaders and all that they drew, so that the next frame loads them anew.
    package func forgetShaders() {
        resources.pipelines.forgetUserShaders()
        resources.layers.removeAll()
        previous = nil
    }

    private func paint(
        _ root: DisplayItem?, background: RGBA, scale: CGFloat, into target: Texture, damage: [Box],
        after scroll: Scroll? = nil
    ) {
        guard !damage.isEmpty else {
            let liveTextures = statistics.liveTextures
            statistics = PaintStatistics()
            statistics.liveTextures = liveTextures
            return
        }
        let isWhole: Bool = damage == [target.bounds]
        let transform = ProjectionTransform(scaleX: scale, scaleY: scale)
        resources.statistics = PaintStatistics()
        resources.submit(into: target, clearingTo: isWhole ? background.paintable : nil) { canvas in
            if let scroll { canvas.copyPixels(of: scroll) }
            for box in damage where !isWhole {
                canvas.fill(box, .full, Brush(background), DrawState(scissor: box, blending: .replace))
            }
            guard let root, scale > 0, scale.isFinite else { return }
            for box in damage { canvas.draw(root, DrawState(transform: transform, scissor: box)) }
        }
        resources.endFrame()
        statistics = resources.statistics
        statistics.repaintedPixels = damage.reduce(0) { $0 + Int($1.area) }
    }
}
