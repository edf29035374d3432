import SheenViews

/// One finger, or the mouse's main button, from when it goes down until it lifts.
@MainActor @preconcurrency
public final class UITouch: NSObject {
    /// What the touch last did.
    public enum Phase: Int, Sendable {
        case began, moved, stationary, ended, cancelled
    }

    public fileprivate(set) var phase: Phase = .began
    /// Seconds of system uptime.
    public fileprivate(set) var timestamp: TimeInterval = 0
    public fileprivate(set) var tapCount: Int = 1
    /// The view that the touch began on.
    public private(set) weak var view: UIView?
    fileprivate var position: CGPoint = .zero
    fileprivate var previousPosition: CGPoint = .zero

    fileprivate init(view: UIView) {
        self.view = view
    }

    /// Where the touch is, in a view's space or with `nil` in the window's.
    public func location(in view: UIView?) -> CGPoint { view?.host?.box?.point(fromWindow: position) ?? position }

    /// Where the touch was before its last move.
    public func previousLocation(in view: UIView?) -> CGPoint {
        view?.host?.box?.point(fromWindow: previousPosition) ?? previousPosition
    }
}

/// The touches on a view at one moment.
@MainActor @preconcurrency
public final class UIEvent: NSObject {
    public let allTouches: Set<UITouch>?
    /// Seconds of system uptime.
    public let timestamp: TimeInterval

    fileprivate init(touches: Set<UITouch>, timestamp: TimeInterval) {
        allTouches = touches
        self.timestamp = timestamp
    }
}

/// Tells a view of a touch from its start, and claims it only at its end, so that a drag can still take it away.
final class TouchRecognizer: Recognizer {
    let precedence: GesturePrecedence = .last
    private let host: PlatformViewHost
    private let touch: UITouch

    init(host: PlatformViewHost) {
        self.host = host
        touch = UITouch(view: host.view)
    }

    func receive(_ event: PointerEvent, in arena: GestureArena) {
        touch.previousPosition = event.phase == .down ? event.position : touch.position
        (touch.position, touch.timestamp) = (event.position, event.time)
        switch event.phase {
        case .down:
            touch.tapCount = event.clickCount
            host.touches.insert(touch)
            report(.began, to: host.view.touchesBegan)
        case .move: report(.moved, to: host.view.touchesMoved)
        case .up: arena.claim(self)
        case .cancel, .exit: break
        }
    }

    func win() {
        report(.ended, to: host.view.touchesEnded)
        host.touches.remove(touch)
    }

    func lose() {
        report(.cancelled, to: host.view.touchesCancelled)
        host.touches.remove(touch)
    }

    private func report(_ phase: UITouch.Phase, to callback: (Set<UITouch>, UIEvent?) -> Void) {
        touch.phase = phase
        callback([touch], UIEvent(touches: host.touches, timestamp: touch.timestamp))
    }
}
