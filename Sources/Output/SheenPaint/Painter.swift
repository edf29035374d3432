import CoreGraphics
import Metal
import SheenDisplay
import SheenSupport

/// Turns display trees into pixels.
@MainActor
package final class Painter {
    private struct Frame {
        var root: DisplayItem?
        let background: RGBA
        let scale: CGFloat
        weak var target: (any MTLTexture)?
        /// Whether only the window has all its pixels.
        let isPartial: Bool
    }

    /// What the latest frame or image cost.
    package private(set) var statistics: PaintStatistics = PaintStatistics()
    /// The copies that the latest frame has left to its window.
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
        resources.pictures.onArrival = { [weak self] ids in
            guard let self else { return }
            resources.layers.removeAll()
            let outdated: DisplayItem? = previous?.root?.outdating(ids)
            previous?.root = outdated
            repaint()
        }
    }

    /// Paints `root` over `background` and commits the work. When `target` holds the previous frame, only what
    /// changed is painted. With `windowScrolls`, what has moved is not copied within `target`, but left in ``scrolledPixels``.
    ///
    /// - Returns: The parts of `target` that changed. They do not overlap.
    @discardableResult
    package func paint(
        _ root: DisplayItem?, background: RGBA, scale: CGFloat, into target: any MTLTexture, windowScrolls: Bool = false
    )
        -> [MTLScissorRect]
    {
        let texture = Texture(target)
        var plan = FramePlan(repainting: [texture.bounds])
        if let previous, previous.target === target, previous.scale == scale, previous.background == background,
            windowScrolls || !previous.isPartial
        {
            plan = FramePlan(
                from: previous.root, to: root, scale: scale, within: texture.bounds,
                mayCopy: resources.device.isSoftware)
        }
        let leavesCopies: Bool = windowScrolls && !plan.copies.isEmpty
        let isPartial: Bool = leavesCopies || (previous?.isPartial == true && plan.repainted != [texture.bounds])
        previous = Frame(root: root, background: background, scale: scale, target: target, isPartial: isPartial)
        paint(
            root, background: background, scale: scale, into: texture, damage: plan.repainted,
            after: leavesCopies ? [] : plan.copies)
        scrolledPixels = leavesCopies ? ScrolledPixels(plan) : nil
        return plan.changed.map(MTLScissorRect.init)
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
        after copies: [PixelCopy] = []
    ) {
        guard !damage.isEmpty || !copies.isEmpty else {
            let liveTextures = statistics.liveTextures
            statistics = PaintStatistics()
            statistics.liveTextures = liveTextures
            return
        }
        let isWhole: Bool = damage == [target.bounds]
        let transform = ProjectionTransform(scaleX: scale, scaleY: scale)
        resources.statistics = PaintStatistics()
        resources.submit(into: target, clearingTo: isWhole ? background.paintable : nil) { canvas in
            for copy in copies { canvas.copyPixels(of: copy) }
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

extension ScrolledPixels {
    fileprivate init(_ plan: FramePlan) {
        self.init(
            copies: plan.copies.map { (MTLScissorRect($0.source), MTLScissorRect($0.destination)) },
            repainted: plan.repainted.map(MTLScissorRect.init))
    }
}
