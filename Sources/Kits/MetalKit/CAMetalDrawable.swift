import Metal
import SheenViews
import Synchronization

/// A texture that can be shown in a view.
public protocol CAMetalDrawable: MTLDrawable {
    /// What to draw the frame into.
    var texture: any MTLTexture { get }
}

final class ViewDrawable: CAMetalDrawable, Sendable {
    private struct State {
        var presentedTime: TimeInterval = 0
        var handlers: [MTLDrawablePresentedHandler] = []
    }

    let texture: any MTLTexture
    let drawableID: Int
    private let show: @MainActor () -> Void
    private let state: Mutex<State> = Mutex(State())

    init(texture: any MTLTexture, id: Int, show: @escaping @MainActor () -> Void) {
        self.texture = texture
        drawableID = id
        self.show = show
    }

    var presentedTime: TimeInterval { state.withLock { $0.presentedTime } }

    func addPresentedHandler(_ block: @escaping MTLDrawablePresentedHandler) {
        state.withLock { $0.handlers.append(block) }
    }

    func present() {
        MainThread.run { [self] in
            show()
            let handlers = state.withLock { state in
                defer { state = State(presentedTime: ProcessInfo.processInfo.systemUptime) }
                return state.handlers
            }
            for handler in handlers { handler(self) }
        }
    }
}
