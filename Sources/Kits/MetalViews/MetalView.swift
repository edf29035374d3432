import SheenViews

/// Shows what a delegate draws with Metal. Sheen only.
///
///     MetalView(delegate: renderer) { $0.depthStencilPixelFormat = .depth32Float }
public struct MetalView: UIViewRepresentable {
    /// Keeps the delegate alive, which the view itself does not.
    public final class Coordinator {
        fileprivate var delegate: (any MTKViewDelegate)?
    }

    private let delegate: any MTKViewDelegate
    private let configure: (MTKView) -> Void

    /// A view on the default device. `configure` runs at first, and whenever state that it reads changes.
    public init(delegate: any MTKViewDelegate, configure: @escaping (MTKView) -> Void = { _ in }) {
        self.delegate = delegate
        self.configure = configure
    }

    /// Makes the holder of the delegate.
    public func makeCoordinator() -> Coordinator { Coordinator() }

    /// Makes the view, on the default device.
    public func makeUIView(context: Context) -> MTKView {
        MTKView(frame: .zero, device: MTLCreateSystemDefaultDevice())
    }

    /// Configures the view, and gives it the delegate.
    public func updateUIView(_ view: MTKView, context: Context) {
        configure(view)
        guard context.coordinator.delegate !== delegate else { return }
        context.coordinator.delegate = delegate
        view.delegate = delegate
        if view.drawableSize != .zero { delegate.mtkView(view, drawableSizeWillChange: view.drawableSize) }
    }
}
