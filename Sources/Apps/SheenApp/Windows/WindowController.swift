import Metal
import SheenAssistive
import SheenEffects
import SheenPaint
import SheenSupport
import SheenText
import SheenViews
import SheenWindow
import UIKit

/// Connects a view tree to a window: input in, damaged pixels out, and a frame only when one is due.
@MainActor
package final class WindowController {
    /// In the order that they were opened.
    private(set) static var open: [WindowController] = []

    package let scene: SceneHost
    package let painter: Painter
    package var onClose: () -> Void = {}
    let window: SheenWindow.Window
    var accessible: AccessibleWindow?
    private let device: any MTLDevice
    private let phase: Cell<ScenePhase> = Cell(.active)
    /// Keeps the last frame, so that the next repaints only what has changed.
    private var canvas: (any MTLTexture)?
    private var isExposed: Bool = true
    private var caretRect: CGRect?
    private var lastMeasured: Double = -.infinity

    /// With `needsDeclaration` it fails unless the view is one of the app's scenes.
    package init(_ view: some View, needsDeclaration: Bool = false) throws {
        try Desktop.connect()
        let start = PainterStart()
        var services = HostServices(textShaper: PangoTextShaper.shared, shaders: start)
        services.clipboard = Desktop.clipboard
        services.loadsSynchronously = false
        let root = DesktopContent(content: view).inUserLocale().inScenePhase(phase)
        // To an app, its first window is the screen.
        let screen: Screen? = Self.open.isEmpty ? Screen.launch.untracked : nil
        scene = SceneHost(
            root, services: services, traits: Self.traits(scale: 1, device: screen?.device), screenSize: screen?.size,
            clock: FrameClock(time: Self.now))

        // The first update has no layout. It only finds out what window the app wants.
        scene.host.update(at: Self.now)
        device = try requireSystemDefaultDevice()
        painter = try Painter(start)
        guard scene.windowSettings.isDeclared || !needsDeclaration else {
            throw SheenError("the app declares no such scene")
        }
        window = try SheenWindow.Window(
            title: scene.windowSettings.title ?? ProcessInfo.processInfo.processName, size: scene.openingSize,
            isFullscreen: Kiosk.current.isFullscreen && Self.open.isEmpty, device: device)
        Self.open.append(self)
        connect()
    }

    /// Makes every window load the app's shaders anew.
    package static func reloadShaders() {
        for controller in open {
            controller.painter.forgetShaders()
            controller.expose()
        }
    }

    private static var now: Double { ProcessInfo.processInfo.systemUptime }

    private static func traits(scale: Double, device: Device?, isAssisted: Bool = false) -> SceneHost.Traits {
        var traits = SceneHost.Traits(
            scale: scale, colorScheme: Desktop.appearance.isDark ? .dark : .light, device: device)
        traits.reducesMotion = Desktop.appearance.reducesMotion
        traits.increasesContrast = Desktop.appearance.increasesContrast
        traits.typeSize =
            Desktop.appearance.textScale == 1 ? nil : DynamicTypeSize(scaling: Desktop.appearance.textScale)
        traits.isAssisted = isAssisted
        return traits
    }

    private func connect() {
        let window = window
        scene.host.currentTime = { Self.now }
        scene.host.graph.onNeedsUpdate = { [weak self] in self?.scheduleFrame() }
        painter.decodePhotosInBackground { [weak self] in self?.expose() }
        window.onFrame = { [weak self] in self?.drawFrame(at: $0) }
        window.onInput = { [weak self] in self?.receive($0) }
        window.onResize = { [weak self] _ in self?.expose() }
        window.onScaleChange = { [weak self] _ in self?.expose() }
        window.onExpose = { [weak self] in self?.expose() }
        window.onClose = { [weak self] in self?.requestClose() }
        Desktop.onAppearanceChange = { for controller in Self.open { controller.expose() } }
        expose()
        // After the first frame, which should not wait for a message bus or a picture.
        DispatchQueue.main.async { [weak self] in self?.joinDesktop() }
    }

    func raise() { window.raise() }

    /// Closes the window, once the user has dealt with any changes that cannot be saved.
    func requestClose() {
        let affected: [WindowController] = self === Self.open.first ? Self.open : [self]
        for controller in affected where !controller.scene.mayClose(orElse: { [weak self] in self?.requestClose() }) {
            return controller.raise()
        }
        close()
    }

    /// Closes the window. The first holds the app's state, so closing that one asks the app to quit.
    package func close() {
        if self === Self.open.first { return EventLoop.stop() }
        Shutdown.tracking {
            enterBackground()
            removeViews()
        }
    }

    /// Tells the views, since that is when apps save their work, and takes the window off the screen.
    func enterBackground() {
        for next in [ScenePhase.inactive, .background] {
            phase.value = next
            scene.host.update(at: scene.host.graph.clock.time)
        }
        if let accessible = accessible.take() { AccessibleApplication.shared?.remove(accessible) }
        window.close()
    }

    /// With no window there are no frames, and the views' actions may still have work to pass on.
    package func applyChanges() {
        if scene.host.hasPendingChanges { scene.host.update(at: scene.host.graph.clock.time) }
    }

    func removeViews() {
        scene.host.close()
        Self.open.removeAll { $0 === self }
        onClose()
    }

    private func expose() {
        isExposed = true
        window.requestFrame()
    }

    private func scheduleFrame() {
        if let time = scene.host.nextUpdateTime { window.requestFrame(at: time) }
    }

    private func receive(_ event: InputEvent) {
        // An event must meet the views that the one before it left, even within one frame.
        if !event.isContinuous, scene.host.hasPendingChanges { scene.host.update(at: scene.host.graph.clock.time) }
        scene.host.send(event, at: Self.now)
        if case .activation(let isActive) = event { UIApplication.shared.enter(isActive ? .active : .inactive) }
        window.cursor = scene.host.cursor
        accessible?.setNeedsRefresh()
    }

    private func drawFrame(at time: Double) {
        scene.traits = Self.traits(
            scale: window.scale, device: scene.traits.device, isAssisted: scene.traits.isAssisted)
        scene.resize(to: window.size)
        scene.host.graph.clock.correct(to: Date(), at: Self.now)
        scene.host.update(at: time)
        paint()
        if let title = scene.windowSettings.title { window.title = title }
        followMinimumSize(at: time)
        followCaret()
        accessible?.setNeedsRefresh()
        scheduleFrame()
    }

    private func paint() {
        guard let canvas = currentCanvas() else { return }
        let damage = painter.paint(
            scene.host.displayItem, background: scene.background, scale: window.scale, into: canvas,
            windowScrolls: window.canScroll && !isExposed)
        if isExposed || !damage.isEmpty {
            window.present(canvas, damage: isExposed ? nil : damage, scroll: painter.scrolledPixels)
        }
        isExposed = false
    }

    private func currentCanvas() -> (any MTLTexture)? {
        let (width, height) = window.pixelSize
        guard width > 0, height > 0 else { return nil }
        if let canvas, canvas.width == width, canvas.height == height { return canvas }
        let descriptor = MTLTextureDescriptor.texture2DDescriptor(
            pixelFormat: .rgba8Unorm, width: width, height: height, mipmapped: false)
        descriptor.usage = [.renderTarget, .shaderRead]
        canvas = device.makeTexture(descriptor: descriptor)
        return canvas
    }

    /// This is a second layout, so an animation does not pay for it in every frame.
    private func followMinimumSize(at time: Double) {
        guard time - lastMeasured > 0.5 || scene.host.nextUpdateTime == nil else { return }
        lastMeasured = time
        window.minimumSize = scene.minimumWindowSize
    }

    private func followCaret() {
        let current = scene.host.caretRect
        guard current != caretRect else { return }
        caretRect = current
        if let current { window.startTextInput(caret: current) } else { window.stopTextInput() }
    }
}

extension View {
    package func inScenePhase(_ phase: Cell<ScenePhase>) -> some View { PhasedView(content: self, phase: phase) }
}

private struct PhasedView<Content: View>: View {
    let content: Content
    let phase: Cell<ScenePhase>

    var body: some View { content.environment(\.scenePhase, phase.value) }
}

extension InputEvent {
    /// Whether it is one of a stream, which can come faster than frames do.
    fileprivate var isContinuous: Bool {
        switch self {
        case .pointer(let pointer): pointer.phase == .move
        case .wheel: true
        default: false
        }
    }
}
