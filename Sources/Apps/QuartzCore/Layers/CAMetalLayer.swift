import SheenViews
import Synchronization

/// A layer that shows what Metal draws.
open class CAMetalLayer: CALayer {
    /// The device that makes the drawables.
    open var device: (any MTLDevice)? = MTLCreateSystemDefaultDevice()
    /// The format of the drawables' textures.
    open var pixelFormat: MTLPixelFormat = .bgra8Unorm

    // A drawable can be read whatever `framebufferOnly` says, is always shown with the frame's other changes, and
    // `nextDrawable()` never waits for one.
    open var framebufferOnly: Bool = true
    open var presentsWithTransaction: Bool = false
    open var allowsNextDrawableTimeout: Bool = true
    /// With one on the screen, the others can wait for their time. One more than that is dropped.
    open var maximumDrawableCount: Int = 3

    private struct Drawables {
        var chosenSize: CGSize?
        var textures: [(any MTLTexture)?] = []
        var count: Int = 0
        var lastSlot: Int?
        /// The slots of the drawable that is shown and of those that wait.
        var heldSlots: [Int] = []
        var isTimed: Bool = false

        /// One texture is enough for the main thread, because a device runs its commands in order. Another thread
        /// may be half way through a frame when the last one is shown, and a timed frame must not show early.
        mutating func takeSlot() -> Int {
            let busy: [Int?] = isTimed ? heldSlots + [lastSlot] : MainThread.isCurrent ? [] : [lastSlot]
            let slot: Int = textures.indices.first { !busy.contains($0) } ?? textures.count
            if slot == textures.count { textures.append(nil) }
            count += 1
            lastSlot = slot
            return slot
        }
    }

    private let drawables: Mutex<Drawables> = Mutex(Drawables())
    private var shown: (texture: any MTLTexture, slot: Int)?
    private var waiting: [(drawable: LayerDrawable, time: CFTimeInterval)] = []
    /// When the last drawable to be presented was, or will be, shown.
    private var lastTime: CFTimeInterval = -.infinity

    public override init() {
        super.init()
        isOpaque = true
    }

    public override init(layer: Any) { super.init(layer: layer) }

    /// An empty layer: Sheen reads no archives of layers.
    public required convenience init?(coder: NSCoder) { self.init() }

    /// In pixels. Until it is set, it is the size of the bounds times `contentsScale`.
    open var drawableSize: CGSize {
        get {
            drawables.withLock { $0.chosenSize }
                ?? CGSize(
                    width: (bounds.width * contentsScale).rounded(), height: (bounds.height * contentsScale).rounded())
        }
        set { drawables.withLock { $0.chosenSize = newValue } }
    }

    /// The device that suits the layer best.
    open var preferredDevice: (any MTLDevice)? { MTLCreateSystemDefaultDevice() }

    /// What to draw the next frame into; `nil` without a device or a size.
    open func nextDrawable() -> (any CAMetalDrawable)? {
        guard let device else { return nil }
        let size: CGSize = drawableSize
        let format: MTLPixelFormat = pixelFormat
        let (texture, id, slot): ((any MTLTexture)?, Int, Int) = drawables.withLock { drawables in
            let slot: Int = drawables.takeSlot()
            device.fit(&drawables.textures[slot], format: format, size: size, sampleCount: 1)
            return (drawables.textures[slot], drawables.count, slot)
        }
        return texture.map { LayerDrawable(texture: $0, id: id, slot: slot, layer: self) }
    }

    /// Whether another drawable would be dropped. On a device, `nextDrawable()` waits while this holds.
    package var isQueueFull: Bool { waiting.count >= max(1, maximumDrawableCount - 1) }

    @MainActor
    func present(_ drawable: LayerDrawable, _ timing: LayerDrawable.Timing) {
        if timing != .now { drawables.withLock { $0.isTimed = true } }
        guard !isQueueFull else { return drawable.finish(at: 0) }
        let now: CFTimeInterval = CACurrentMediaTime()
        lastTime = max(now, lastTime, timing.earliest(after: lastTime))
        waiting.append((drawable, lastTime))
        let clock: FrameClock? = (host?.graph ?? FrontScene.graph)?.clock
        guard let clock, lastTime > now else { return show(until: .infinity, at: now) }
        holdSlots()
        guard waiting.count == 1 else { return }
        clock.run { [weak self] _ in
            // Frames come with some jitter, and one that is a little early must not be skipped.
            let now: CFTimeInterval = CACurrentMediaTime()
            self?.show(until: now + 0.002, at: now)
            return self?.waiting.isEmpty == false
        }
    }

    private func show(until limit: CFTimeInterval, at now: CFTimeInterval) {
        while let next = waiting.first, next.time <= limit {
            waiting.removeFirst()
            shown = (next.drawable.texture, next.drawable.slot)
            holdSlots()
            invalidateDisplay()
            next.drawable.finish(at: now)
        }
    }

    private func holdSlots() {
        let slots: [Int] = (shown.map { [$0.slot] } ?? []) + waiting.map(\.drawable.slot)
        drawables.withLock { $0.heldSlots = slots }
    }

    override func ownItems(in bounds: CGRect, _ presented: Presented) -> [DisplayItem] {
        guard let shownTexture = shown?.texture else { return [] }
        let natural = CGSize(
            width: CGFloat(shownTexture.width) / contentsScale, height: CGFloat(shownTexture.height) / contentsScale)
        let frame: CGRect = contentsGravity.frame(of: natural, in: bounds)
        // Premultiplied colours over black are the same colours with their alpha ignored.
        let backing: DisplayItem? = fill(.rect(frame), with: isOpaque ? .black : nil)
        let surface: DisplayItem = item(.surface(texture: shownTexture, size: frame.size))
        return (backing.map { [$0] } ?? []) + [surface.shifted(x: frame.minX, y: frame.minY)]
    }
}

extension MTLDevice {
    /// Makes a render target afresh when it no longer fits. With no size there is none.
    package func fit(_ texture: inout (any MTLTexture)?, format: MTLPixelFormat, size: CGSize, sampleCount: Int) {
        guard size.width >= 1, size.height >= 1 else {
            texture = nil
            return
        }
        let limit = CGFloat(maximumTextureSize)
        let wanted = (Int(min(size.width, limit)), Int(min(size.height, limit)), format, max(1, sampleCount))
        if let old = texture, (old.width, old.height, old.pixelFormat, old.sampleCount) == wanted { return }
        let descriptor = MTLTextureDescriptor.texture2DDescriptor(
            pixelFormat: format, width: wanted.0, height: wanted.1, mipmapped: false)
        descriptor.usage = [.renderTarget, .shaderRead, .shaderWrite]
        descriptor.sampleCount = wanted.3
        descriptor.textureType = sampleCount > 1 ? .type2DMultisample : .type2D
        texture = makeTexture(descriptor: descriptor)
    }
}
