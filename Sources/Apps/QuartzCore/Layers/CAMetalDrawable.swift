import SheenViews
import Synchronization

/// A texture that can be shown in a layer.
public protocol CAMetalDrawable: MTLDrawable {
    /// What to draw the frame into.
    var texture: any MTLTexture { get }
    /// The layer that shows it.
    var layer: CAMetalLayer { get }
}

final class LayerDrawable: CAMetalDrawable, Sendable {
    enum Timing: Equatable {
        case now
        case at(TimeInterval)
        case afterMinimumDuration(TimeInterval)

        func earliest(after lastShown: TimeInterval) -> TimeInterval {
            switch self {
            case .now: 0
            case .at(let time): time
            case .afterMinimumDuration(let duration): lastShown + duration
            }
        }
    }

    private struct State {
        var presentedTime: TimeInterval = 0
        var handlers: [MTLDrawablePresentedHandler] = []
    }

    let texture: any MTLTexture
    let drawableID: Int
    /// Which of the layer's textures it has.
    let slot: Int
    nonisolated(unsafe) let layer: CAMetalLayer
    private let state: Mutex<State> = Mutex(State())

    init(texture: any MTLTexture, id: Int, slot: Int, layer: CAMetalLayer) {
        self.texture = texture
        drawableID = id
        self.slot = slot
        self.layer = layer
    }

    var presentedTime: TimeInterval { state.withLock { $0.presentedTime } }

    func addPresentedHandler(_ block: @escaping MTLDrawablePresentedHandler) {
        state.withLock { $0.handlers.append(block) }
    }

    func present() { present(.now) }

    func present(at presentationTime: TimeInterval) { present(.at(presentationTime)) }

    func present(afterMinimumDuration duration: TimeInterval) { present(.afterMinimumDuration(duration)) }

    private func present(_ timing: Timing) {
        MainThread.run { [self] in layer.present(self, timing) }
    }

    /// A time of 0 says that it was dropped.
    func finish(at time: TimeInterval) {
        let handlers: [MTLDrawablePresentedHandler] = state.withLock {
            exchange(&$0, with: State(presentedTime: time)).handlers
        }
        for handler in handlers { handler(self) }
    }
}
