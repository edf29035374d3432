import SwiftUI

/// A scene of its own inside a window, so that a preview's sheets, safe area and size classes are its device's.
@MainActor
final class DeviceScreen: Ticker {
    let scene: SceneHost
    /// In points. It is the content's where that is hugged.
    let size: Cell<CGSize> = Cell(.zero)
    let hasRoundCorners: Cell<Bool> = Cell(false)
    fileprivate weak var box: Box?
    private let outer: Graph
    private var alarm: FrameClock.Alarm?

    init(within outer: Graph) {
        self.outer = outer
        scene = SceneHost(
            EmptyView(), services: outer.services, traits: SceneHost.Traits(), screenSize: Device.standardPhone.size,
            clock: FrameClock(time: Self.now))
        scene.host.currentTime = { Self.now }
        scene.host.graph.onNeedsUpdate = { [weak self] in self?.wake() }
    }

    fileprivate static var now: Double { ProcessInfo.processInfo.systemUptime }

    func show(_ view: some View, on screen: Screen, hugsContent: Bool) {
        scene.traits = screen.traits
        scene.host.hugsContent = hugsContent
        scene.resize(to: screen.size)
        scene.show(view)
        hasRoundCorners.value = screen.device?.hasHomeIndicator == true
        if !hugsContent { size.value = screen.size }
    }

    func tick(at time: Double) -> Bool {
        guard !scene.host.graph.isClosed else { return false }
        scene.host.update(at: time)
        size.value = scene.host.rootBox?.frame.size ?? .zero
        box?.invalidate(.display)
        alarm?.cancel()
        guard let next = scene.host.nextUpdateTime else { return false }
        guard next > scene.host.graph.clock.time else { return true }
        alarm = outer.clock.after(next - time) { [weak self] in self?.wake() }
        return false
    }

    private func wake() { outer.clock.start(self) }

    @discardableResult
    fileprivate func send(_ event: InputEvent) -> Bool {
        // An event must meet the views that the one before it left.
        if scene.host.hasPendingChanges { scene.host.update(at: scene.host.graph.clock.time) }
        return scene.host.send(event, at: Self.now)
    }
}

extension DeviceScreen: Responder, Recognizer {
    var precedence: GesturePrecedence { .normal }
    var focusPolicy: FocusPolicy { .always }
    var cursor: CursorShape? { scene.host.cursor }
    var caretRect: CGRect? { scene.host.caretRect }

    func recognizers(for event: PointerEvent, in box: Box) -> [any Recognizer] { [self] }

    func receive(_ event: PointerEvent, in arena: GestureArena) {
        var inner: PointerEvent = event
        inner.position = box?.point(fromWindow: event.position) ?? event.position
        send(.pointer(inner))
        if event.phase == .down { arena.claim(self) }
    }

    func win() {}

    func lose() { send(.pointer(PointerEvent(.cancel, at: .zero, time: Self.now))) }

    func hover(at point: CGPoint?, in box: Box) {
        guard case .pointer(let event) = outer.routedEvent, event.phase == .move || point == nil else { return }
        send(.pointer(PointerEvent(point == nil ? .exit : .move, at: point ?? .zero, time: event.time)))
    }

    func handle(_ event: InputEvent, in box: Box) -> Bool {
        switch event {
        case .wheel(var wheel):
            wheel.position = box.point(fromWindow: wheel.position)
            return send(.wheel(wheel))
        case .droppedFiles(let files, let position):
            return send(.droppedFiles(files, at: box.point(fromWindow: position)))
        default:
            return send(event)
        }
    }
}

/// Draws a ``DeviceScreen`` at its own size.
struct DeviceScreenView: ElementView, Element {
    let screen: DeviceScreen
    let size: CGSize

    func didUpdate(_ box: ElementBox<Self>) {
        screen.box = box
    }

    func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize { size }

    func display(in size: CGSize, _ box: ElementBox<Self>) -> DisplayItem? {
        let bounds = CGRect(origin: .zero, size: size)
        let ground: DisplayItem = box.item(
            .shape(
                .roundedRect(bounds, CornerRadii(0), isContinuous: false), .fill(evenOdd: false),
                .color(screen.scene.background)))
        return box.group([ground, screen.scene.host.displayItem].compactMap(\.self))
    }

    func hitTest(_ point: CGPoint, in size: CGSize, _ box: ElementBox<Self>) -> HitResponse {
        CGRect(origin: .zero, size: size).contains(point) ? .hit : .miss
    }

    func responder(_ box: ElementBox<Self>) -> (any Responder)? { screen }
}
