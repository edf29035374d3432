import SheenSupport
import SheenViews

/// Draws the frames of an `MTKView`.
@MainActor @preconcurrency
public protocol MTKViewDelegate: AnyObject {
    /// The size in pixels is about to change.
    func mtkView(_ view: MTKView, drawableSizeWillChange size: CGSize)
    /// Draws a frame into the view's current drawable.
    func draw(in view: MTKView)
}

/// A view that an app draws with Metal, through a delegate or by overriding `draw(_:)`.
open class MTKView: UIView {
    open override class var layerClass: AnyClass { CAMetalLayer.self }

    /// The device that makes the view's textures.
    open var device: (any MTLDevice)?
    /// Draws the frames, unless a subclass does.
    open weak var delegate: (any MTKViewDelegate)?

    /// What ``currentRenderPassDescriptor`` clears the colour to.
    open var clearColor: MTLClearColor = MTLClearColor(red: 0, green: 0, blue: 0, alpha: 1)
    /// What ``currentRenderPassDescriptor`` clears the depth to.
    open var clearDepth: Double = 1
    /// What ``currentRenderPassDescriptor`` clears the stencil to.
    open var clearStencil: UInt32 = 0
    /// The format of the drawable's texture.
    open var colorPixelFormat: MTLPixelFormat = .bgra8Unorm
    /// `invalid` for no depth or stencil texture.
    open var depthStencilPixelFormat: MTLPixelFormat = .invalid
    /// Samples for each pixel; above 1, drawing goes through ``multisampleColorTexture``.
    open var sampleCount: Int = 1
    /// A drawable can be read and written by shaders whatever this says.
    open var framebufferOnly: Bool = true

    /// A drawable is shown with the frame's other changes whatever this says.
    open var presentsWithTransaction: Bool = false
    /// Where the depth and stencil are kept. They are always in memory of the device's own.
    open var depthStencilStorageMode: MTLStorageMode = .private
    /// The most frames that are drawn in a second.
    open var preferredFramesPerSecond: Int = 60
    /// Stops the steady drawing of frames.
    open var isPaused: Bool = false { didSet { resume() } }
    /// Whether the view draws when `setNeedsDisplay()` asks, instead of steadily.
    open var enableSetNeedsDisplay: Bool = false { didSet { resume() } }

    /// Whether the drawable's size follows the view's.
    open var autoResizeDrawable: Bool = true
    /// In pixels.
    open var drawableSize: CGSize = .zero {
        willSet { if newValue != drawableSize { delegate?.mtkView(self, drawableSizeWillChange: newValue) } }
    }

    private var multisample: (any MTLTexture)?
    private var depthStencil: (any MTLTexture)?
    private var drawable: (any CAMetalDrawable)?
    private let pacer: FramePacer = FramePacer()

    /// A view that draws with `device`.
    public init(frame: CGRect, device: (any MTLDevice)?) {
        self.device = device
        super.init(frame: frame)
        layer.needsDisplayOnBoundsChange = true
    }

    /// A view that draws nothing until it is given a device.
    public override convenience init(frame: CGRect) {
        self.init(frame: frame, device: nil)
    }

    /// There are no storyboards here, so this gives a view with no device.
    public required init(coder: NSCoder) {
        super.init(frame: .zero)
        layer.needsDisplayOnBoundsChange = true
    }

    /// The drawable's size if it followed the view's.
    open var preferredDrawableSize: CGSize {
        CGSize(
            width: (bounds.width * contentScaleFactor).rounded(), height: (bounds.height * contentScaleFactor).rounded()
        )
    }

    /// The device that suits the view best.
    open var preferredDevice: (any MTLDevice)? { MTLCreateSystemDefaultDevice() }

    /// What this frame is drawn into; `nil` without a device or a size.
    open var currentDrawable: (any CAMetalDrawable)? {
        if let drawable { return drawable }
        guard let layer = layer as? CAMetalLayer else { return nil }
        // A view that has had no layout yet can be drawn off screen.
        if autoResizeDrawable, drawableSize == .zero { drawableSize = preferredDrawableSize }
        layer.device = device
        layer.pixelFormat = colorPixelFormat
        layer.drawableSize = drawableSize
        drawable = layer.nextDrawable()
        return drawable
    }

    /// As large as the drawable; `nil` if ``depthStencilPixelFormat`` is `invalid`.
    open var depthStencilTexture: (any MTLTexture)? {
        guard depthStencilPixelFormat != .invalid else { return nil }
        device?.fit(&depthStencil, format: depthStencilPixelFormat, size: drawableSize, sampleCount: sampleCount)
        return depthStencil
    }

    /// What is resolved into the drawable; `nil` with one sample for each pixel.
    open var multisampleColorTexture: (any MTLTexture)? {
        guard sampleCount > 1 else { return nil }
        device?.fit(&multisample, format: colorPixelFormat, size: drawableSize, sampleCount: sampleCount)
        return multisample
    }

    /// A pass that clears the view's textures and ends with the picture in the current drawable.
    open var currentRenderPassDescriptor: MTLRenderPassDescriptor? {
        guard let target = currentDrawable?.texture else { return nil }
        let pass = MTLRenderPassDescriptor()
        let multisample = multisampleColorTexture
        pass.colorAttachments[0].texture = multisample ?? target
        pass.colorAttachments[0].resolveTexture = multisample == nil ? nil : target
        pass.colorAttachments[0].storeAction = multisample == nil ? .store : .multisampleResolve
        pass.colorAttachments[0].loadAction = .clear
        pass.colorAttachments[0].clearColor = clearColor
        if depthStencilPixelFormat != .stencil8 { pass.depthAttachment.texture = depthStencilTexture }
        if depthStencilPixelFormat.hasStencil { pass.stencilAttachment.texture = depthStencilTexture }
        pass.depthAttachment.clearDepth = clearDepth
        pass.stencilAttachment.clearStencil = clearStencil
        return pass
    }

    /// Draws a frame now.
    open func draw() {
        if device == nil { Log.warnOnce("an MTKView has no device, and draws nothing") }
        draw(bounds)
        drawable = nil
    }

    /// Asks the delegate to draw. A subclass overrides it to draw by itself.
    open override func draw(_ rect: CGRect) {
        delegate?.draw(in: self)
    }

    /// Makes the drawable's size follow the view's, if ``autoResizeDrawable`` is set.
    open override func layoutSubviews() {
        if autoResizeDrawable { drawableSize = preferredDrawableSize }
    }

    /// Frees the depth, stencil and multisample textures until they are next needed.
    open func releaseDrawables() {
        multisample = nil
        depthStencil = nil
    }

    open override func display(_ layer: CALayer) {
        guard !bounds.isEmpty else { return }
        if autoResizeDrawable { drawableSize = preferredDrawableSize }
        draw()
        resume()
    }

    private func resume() {
        pacer.start(for: self) { [weak self] in
            guard let self, !isPaused, !enableSetNeedsDisplay else { return nil }
            return 1 / Double(max(1, preferredFramesPerSecond))
        }
    }
}

extension MTLPixelFormat {
    fileprivate var hasStencil: Bool { [.stencil8, .depth24Unorm_stencil8, .depth32Float_stencil8].contains(self) }
}
