internal import CSDL
import Foundation
import Metal
import SheenCore
import SheenSupport

/// A window on the desktop. It stays open, and alive, until ``close()``.
@MainActor
package final class Window {
    package let surface: WindowSurface
    /// The size of the content, in points.
    package private(set) var size: CGSize = .zero
    package private(set) var pixelSize: (width: Int, height: Int) = (0, 0)
    /// Pixels to a point.
    package private(set) var scale: Double = 1

    package var onInput: (InputEvent) -> Void = { _ in }
    /// Sees each key first, and returns whether a screen reader has taken it.
    package var interceptKey: ((PhysicalKey) -> Bool)?
    /// Called with the frame's time, in seconds of `ProcessInfo.systemUptime`, when a requested frame is due.
    package var onFrame: (Double) -> Void = { _ in }
    package var onResize: (CGSize) -> Void = { _ in }
    package var onScaleChange: (Double) -> Void = { _ in }
    /// The window has lost its picture, and needs the whole of it presented again.
    package var onExpose: () -> Void = {}
    /// The user asked to close the window. It closes itself only when this is `nil`.
    package var onClose: (() -> Void)?

    package var title: String {
        didSet { if title != oldValue { withHandle { SDL_SetWindowTitle($0, title) } } }
    }

    /// In points. The window grows if it is smaller.
    package var minimumSize: CGSize = .zero {
        didSet {
            if minimumSize != oldValue {
                let least: CGSize = rotation.turned(minimumSize)
                if !fillsScreen { withHandle { SDL_SetWindowMinimumSize($0, units(least.width), units(least.height)) } }
            }
        }
    }

    package var cursor: CursorShape = .arrow {
        didSet { if cursor != oldValue, SDL_GetMouseFocus() == handle { withHandle { _ in cursor.show() } } }
    }

    let id: UInt32
    /// SDL's coordinates are pixels on X11, and the compositor's own points on Wayland.
    let unitsPerPoint: Double
    private(set) var handle: OpaquePointer?
    var pacer: FramePacer = FramePacer()
    var input: InputTranslator = InputTranslator()
    /// The text that a key which has been intercepted still brings.
    var discardsText: Bool = false
    let rotation: Rotation = Rotation(quarterTurns: Kiosk.current.quarterTurns)
    let native: NativeWindow
    private let fillsScreen: Bool
    private var rotationPass: RotationPass?
    private var frameCallback: FrameCallback?

    /// Opens a window of `size` points. The device is the system's default unless one is given.
    package init(title: String, size: CGSize, isFullscreen: Bool = false, device: (any MTLDevice)? = nil) throws {
        try Desktop.connect()
        let flags = SDL_WINDOW_HIDDEN.rawValue | SDL_WINDOW_RESIZABLE.rawValue | SDL_WINDOW_ALLOW_HIGHDPI.rawValue
        let anywhere = Int32(SDL_WINDOWPOS_UNDEFINED_MASK)
        guard let handle = Desktop.bareScreen ?? SDL_CreateWindow(title, anywhere, anywhere, 1, 1, flags) else {
            throw Desktop.failure("open a window")
        }
        do {
            guard let native = NativeHandles(handle) else {
                throw SheenError("cannot open a window: the display is neither X11 nor Wayland")
            }
            let device: any MTLDevice = try device ?? requireSystemDefaultDevice()
            if rotation.quarterTurns != 0 { rotationPass = try RotationPass(rotation, device: device) }
            // Showing a frame on Wayland reads from SDL's socket, and may take events for it out of the loop's sight.
            let sharesConnection = Desktop.isWayland
            surface = try WindowSurface(device: device, window: native.window, width: 1, height: 1) {
                if sharesConnection { DispatchQueue.main.async { EventLoop.setNeedsTurn() } }
            } didLosePixels: { [id = SDL_GetWindowID(handle)] in
                DispatchQueue.main.async { EventLoop.window(withID: id)?.onExpose() }
            }
            if case .wayland(_, let surface) = native.window, WindowSurface.isVSyncEnabled {
                frameCallback = FrameCallback(surface: surface)
            }
            unitsPerPoint =
                DisplayScale.override(in: ProcessInfo.processInfo.environment)
                ?? DisplayScale.from(xResources: native.resources)
            fillsScreen = isFullscreen || Desktop.bareScreen != nil
            self.native = native.window
            (self.handle, self.title, id) = (handle, title, SDL_GetWindowID(handle))
            Desktop.x11Display = native.x11Display
            EventLoop.add(self, connection: native.connection)
        } catch {
            if Desktop.bareScreen == nil { SDL_DestroyWindow(handle) }
            throw error
        }
        if Desktop.bareScreen == nil { show(handle, size: size) }
        readGeometry()
    }

    private func show(_ handle: OpaquePointer, size: CGSize) {
        var screen = SDL_Rect()
        // Without a window manager, nothing else would make the window fill the screen.
        if fillsScreen, SDL_GetDisplayBounds(0, &screen) == 0 {
            SDL_SetWindowSize(handle, screen.w, screen.h)
        } else {
            resize(to: size)
        }
        // SDL has centred it as a single pixel.
        let centre = Int32(SDL_WINDOWPOS_CENTERED_MASK)
        SDL_SetWindowPosition(handle, centre, centre)
        if fillsScreen { SDL_SetWindowFullscreen(handle, SDL_WINDOW_FULLSCREEN_DESKTOP.rawValue) }
        SDL_ShowWindow(handle)
        EventLoop.setNeedsTurn()
    }

    /// Asks for a size in points, which the window manager may refuse.
    package func resize(to size: CGSize) {
        let turned: CGSize = rotation.turned(size)
        if !fillsScreen { withHandle { SDL_SetWindowSize($0, units(turned.width), units(turned.height)) } }
    }

    package var canScroll: Bool { surface.canScroll && rotationPass == nil }

    /// Shows a frame of ``pixelSize``. `damage` lists where it differs from the last; `nil` is everywhere.
    package func present(_ frame: any MTLTexture, damage: [MTLScissorRect]?, scroll: ScrolledPixels? = nil) {
        guard handle != nil else { return }
        frameCallback?.request()
        guard let (turned, turnedDamage) = rotationPass?.turn(frame, damage: damage) else {
            return surface.present(frame, damage: damage, scroll: scroll)
        }
        surface.present(turned, damage: turnedDamage)
    }

    /// Gives the window an icon of RGBA pixels. Wayland has none, and finds the app's by its identifier.
    package func setIcon(_ pixels: [UInt8], side: Int) {
        var pixels: [UInt8] = pixels
        pixels.withUnsafeMutableBytes { bytes in
            let icon = SDL_CreateRGBSurfaceWithFormatFrom(
                bytes.baseAddress, Int32(side), Int32(side), 32, Int32(side * 4), SDL_PIXELFORMAT_RGBA32.rawValue)
            withHandle { SDL_SetWindowIcon($0, icon) }
            SDL_FreeSurface(icon)
        }
    }

    /// The corner on the screen, and how many of the screen's units a point has.
    package var placement: (origin: CGPoint, scale: CGFloat) {
        var (x, y): (Int32, Int32) = (0, 0)
        if let handle, !Desktop.isWayland { SDL_GetWindowPosition(handle, &x, &y) }
        return (CGPoint(x: Int(x), y: Int(y)), unitsPerPoint)
    }

    package var hasKeyboard: Bool { handle != nil && SDL_GetKeyboardFocus() == handle && !EventLoop.isCovered(self) }

    /// How a portal is told which window its dialog belongs to.
    var portalName: String { if case .x11(let id) = native { "x11:" + String(id, radix: 16) } else { "" } }

    /// Asks to be in front and have the keyboard.
    package func raise() { withHandle { SDL_RaiseWindow($0) } }

    /// Asks for ``onFrame`` at the first refresh from `time` on, in seconds of `ProcessInfo.systemUptime`.
    /// Of several requests the earliest counts, and a frame uses it up.
    package func requestFrame(at time: Double = 0) {
        if pacer.request(at: time) { EventLoop.reschedule() }
    }

    /// Makes keys and input methods give text. Call it again when the caret, a rectangle in points, moves.
    package func startTextInput(caret: CGRect) {
        withHandle { _ in
            var rect = SDL_Rect(
                x: units(caret.minX), y: units(caret.minY), w: units(caret.width), h: units(caret.height))
            if SDL_IsTextInputActive() == SDL_FALSE { SDL_StartTextInput() }
            SDL_SetTextInputRect(&rect)
        }
    }

    package func stopTextInput() {
        input.isComposing = false
        withHandle { _ in SDL_StopTextInput() }
    }

    package func close() {
        withHandle { handle in
            frameCallback?.cancel()
            surface.close()
            if Desktop.bareScreen == nil { SDL_DestroyWindow(handle) }
            EventLoop.remove(self)
        }
        handle = nil
        (onInput, onFrame, onResize, onScaleChange) = ({ _ in }, { _ in }, { _ in }, { _ in })
        (onExpose, onClose, interceptKey) = ({}, nil, nil)
    }

    /// When the next frame is due. A window that cannot be seen gets none until it can.
    var nextFrameTime: Double? {
        guard frameCallback?.isPending != true, !EventLoop.isCovered(self) else { return nil }
        let unseen = SDL_WINDOW_MINIMIZED.rawValue | SDL_WINDOW_HIDDEN.rawValue
        return handle.flatMap { SDL_GetWindowFlags($0) & unseen == 0 ? pacer.dueTime : nil }
    }

    /// Catches up with the window's size, scale and display.
    func readGeometry() {
        guard let handle else { return }
        var (width, height, pixelWidth, pixelHeight): (Int32, Int32, Int32, Int32) = (1, 1, 1, 1)
        SDL_GetWindowSize(handle, &width, &height)
        SDL_GL_GetDrawableSize(handle, &pixelWidth, &pixelHeight)
        let (oldSize, oldScale) = (size, scale)
        size = rotation.turned(CGSize(width: Double(width) / unitsPerPoint, height: Double(height) / unitsPerPoint))
        scale =
            DisplayScale.ratio(ofPixels: (Int(pixelWidth), Int(pixelHeight)), to: (Int(width), Int(height)))
            * unitsPerPoint
        let pixels: CGSize = rotation.turned(CGSize(width: Int(pixelWidth), height: Int(pixelHeight)))
        pixelSize = (Int(pixels.width), Int(pixels.height))
        surface.resize(width: Int(pixelWidth), height: Int(pixelHeight))
        var mode = SDL_DisplayMode()
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handle), &mode)
        pacer.pace(
            refreshRate: Int(mode.refresh_rate), isSynced: WindowSurface.isVSyncEnabled,
            presentingBlocks: surface.waitsForDisplay || frameCallback != nil)
        if scale != oldScale { onScaleChange(scale) }
        if size != oldSize { onResize(size) }
    }

    /// Any call may leave requests to be flushed, or events that no longer show on the socket.
    private func withHandle(_ call: (OpaquePointer) -> Void) {
        guard let handle else { return }
        call(handle)
        EventLoop.setNeedsTurn()
    }

    /// From 1 to the largest window that SDL makes, whatever `points` is.
    private func units(_ points: CGFloat) -> Int32 {
        Int32(Double.minimum(Double.maximum(points * unitsPerPoint, 1), 16384).rounded())
    }
}
