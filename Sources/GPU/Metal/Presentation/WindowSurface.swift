import SheenSupport
import Synchronization

/// A window as its display server knows it. Pointers are held as addresses.
package enum NativeWindow: Sendable {
    case x11(window: UInt32)
    case wayland(display: UInt, surface: UInt)

    /// A whole screen with no compositor, by its `gbm_device` and its size.
    case screen(device: UInt, width: Int, height: Int)

    private static let storedSample: Mutex<NativeWindow?> = Mutex(nil)

    /// A window of the program's display. A device made after it is set draws to all of them without a copy.
    package static var sample: NativeWindow? {
        get { storedSample.withLock { $0 } }
        set { storedSample.withLock { $0 = newValue } }
    }

    /// The display that a context needs, unless any context can reach the window.
    var platform: EGLPlatform? {
        switch self {
        case .x11: nil
        case .wayland(let display, _): .wayland(display: display)
        case .screen(let device, _, _): .gbm(device: device)
        }
    }
}

/// A frame that the window makes from its last: it moves some pixels, and takes only `repainted` from the texture.
package struct ScrolledPixels: Sendable {
    package typealias Copy = (source: MTLScissorRect, destination: MTLScissorRect)

    package let copies: [Copy]
    package let repainted: [MTLScissorRect]

    package init(copies: [Copy], repainted: [MTLScissorRect]) {
        self.copies = copies
        self.repainted = repainted
    }
}

/// Shows textures in a window. It has to be closed, or freed, before the window is destroyed.
package final class WindowSurface: Sendable {
    /// `false` when `SHEEN_VSYNC=0` asks for frames as fast as they come.
    package static let isVSyncEnabled: Bool = ProcessInfo.processInfo.environment["SHEEN_VSYNC"] != "0"

    /// Whether presenting waits for the display's refresh.
    package let waitsForDisplay: Bool
    private let identity: Identity
    private let didPresent: @Sendable () -> Void
    private let scrolling: Scrolling
    private let size: Mutex<(width: Int, height: Int)>
    /// Lets the program prepare one frame while another is being shown, and get no further ahead.
    private let framesInFlight: DispatchSemaphore = DispatchSemaphore(value: 2)

    /// Sizes are in pixels. `didPresent` is called on the device's thread after each frame, and `didLosePixels` when a
    /// scroll has failed, and the window needs a whole frame.
    package init(
        device: any MTLDevice, window: NativeWindow, width: Int, height: Int,
        didPresent: @escaping @Sendable () -> Void = {}, didLosePixels: @escaping @Sendable () -> Void = {}
    ) throws {
        let identity = Identity(device.implementation)
        let traits: (waits: Bool, scrolls: Bool) = try identity.device.thread.sync { context in
            let presenter = try context.makePresenter(for: window)
            context.presenters[identity.id] = presenter
            return (presenter.waitsForDisplay, presenter is X11ImagePresenter)
        }
        waitsForDisplay = traits.waits
        scrolling = Scrolling(isPossible: traits.scrolls, didFail: didLosePixels)
        (self.identity, self.didPresent) = (identity, didPresent)
        size = Mutex((width, height))
    }

    deinit { close() }

    package var device: any MTLDevice { identity.device }

    /// Whether it takes ``ScrolledPixels``. After one has failed, it takes no more.
    package var canScroll: Bool { scrolling.isPossible.load(ordering: .relaxed) }

    package func resize(width: Int, height: Int) { size.withLock { $0 = (width, height) } }

    /// Shows `texture` in the window's top left corner, after the work that has been committed.
    ///
    /// `damage` lists where it differs from the texture shown last; `nil` is everywhere. The call blocks only while
    /// two earlier frames are still waiting.
    package func present(_ texture: any MTLTexture, damage: [MTLScissorRect]?, scroll: ScrolledPixels? = nil) {
        Log.warningOnFailure {
            let texture: Texture = try unwrap(texture, on: identity.device, as: "presented texture")
            let layout = texture.shape.layout
            try require(
                texture.textureType == .type2D && layout.isColor && !layout.isInteger,
                "a window can only show a type2D colour texture")
            let (width, height) = size.withLock { $0 }
            guard width > 0, height > 0 else { return }
            framesInFlight.wait()
            identity.device.thread.async {
                [id = identity.id, thread = identity.device.thread, framesInFlight, didPresent, scrolling] context in
                Log.warningOnFailure {
                    let frame = Frame(
                        texture: try context.object(for: texture), width: width, height: height, damage: damage,
                        scroll: scroll)
                    try context.presenters[id]?.present(frame)
                }
                framesInFlight.signal()
                didPresent()
                // This queues behind the next frame's drawing, if there is one, so that the wait costs nothing.
                if scroll != nil {
                    thread.async { if $0.presenters[id]?.hasMissedPixels() == true { scrolling.fail() } }
                }
            }
        }
    }

    /// Waits for the frames in flight, and lets go of the window. Later frames are dropped.
    package func close() {
        try? identity.device.thread.sync { [id = identity.id] in $0.presenters.removeValue(forKey: id)?.close() ?? () }
    }
}

private final class Scrolling: Sendable {
    let isPossible: Atomic<Bool>
    private let didFail: @Sendable () -> Void

    init(isPossible: Bool, didFail: @escaping @Sendable () -> Void) {
        self.isPossible = Atomic(isPossible)
        self.didFail = didFail
    }

    func fail() {
        isPossible.store(false, ordering: .relaxed)
        didFail()
    }
}
