internal import CSDL

/// A Wayland compositor's word that it is time for the next frame. It never comes while the window cannot be seen.
@MainActor
final class FrameCallback {
    private static let listener: UnsafeMutablePointer<wl_callback_listener> = {
        let pointer = UnsafeMutablePointer<wl_callback_listener>.allocate(capacity: 1)
        pointer.initialize(
            to: wl_callback_listener { context, _, _ in
                guard let owner = context.map({ Unmanaged<FrameCallback>.fromOpaque($0).takeUnretainedValue() }) else {
                    return
                }
                MainActor.assumeIsolated { owner.cancel() }
            })
        return pointer
    }()

    private let surface: OpaquePointer?
    private var callback: OpaquePointer?

    init(surface: UInt) {
        self.surface = OpaquePointer(bitPattern: surface)
    }

    var isPending: Bool { callback != nil }

    /// It goes with the next frame that is presented.
    func request() {
        guard callback == nil else { return }
        callback = wl_surface_frame(surface)
        wl_callback_add_listener(callback, Self.listener, Unmanaged.passUnretained(self).toOpaque())
    }

    func cancel() {
        if let callback { wl_callback_destroy(callback) }
        callback = nil
    }
}
