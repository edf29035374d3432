import Combine
import Metal
import SheenSupport
import SheenViews

/// Draws a view into an image, with no window.
@MainActor @preconcurrency
public final class ImageRenderer<Content: View>: ObservableObject {
    /// Tells that a property is being set. The view keeps no state between images, so nothing else changes them.
    public nonisolated(unsafe) let objectWillChange: PassthroughSubject<Void, Never> = PassthroughSubject()
    /// The view to draw.
    public var content: Content { willSet { objectWillChange.send() } }
    /// What the view is offered; by default it takes its ideal size.
    public var proposedSize: ProposedViewSize = .unspecified { willSet { objectWillChange.send() } }
    /// Pixels per point.
    public var scale: CGFloat = 1 { willSet { objectWillChange.send() } }
    /// Whether the image has the window's background, rather than none.
    public var isOpaque: Bool = false { willSet { objectWillChange.send() } }

    /// Nothing is drawn until an image is asked for.
    public init(content: Content) {
        self.content = content
    }

    /// The view as it is now; `nil`, with a warning, when it has no size or cannot be drawn.
    public var cgImage: CGImage? { draw(at: scale, Offscreen.image) }

    /// The view as a premultiplied `rgba8Unorm` texture of the default device, which never leaves the GPU. Sheen only.
    public var texture: (any MTLTexture)? { draw(at: scale, Offscreen.texture) }

    /// Gives `renderer` the view's size, and a function that draws its pixels into a context whose y points up.
    public func render(rasterizationScale: CGFloat = 1, renderer: (CGSize, (CGContext) -> Void) -> Void) {
        let scale: CGFloat = rasterizationScale > 0 ? rasterizationScale : 1
        guard let image = draw(at: scale, Offscreen.image) else { return }
        let size = CGSize(width: CGFloat(image.width) / scale, height: CGFloat(image.height) / scale)
        renderer(size) { $0.draw(image, in: CGRect(origin: .zero, size: size)) }
    }

    private func draw<Result>(at scale: CGFloat, _ paint: (SceneHost, _ isOpaque: Bool) throws -> Result) -> Result? {
        let scene = SceneHost(content, services: Offscreen.services, traits: SceneHost.Traits(scale: scale))
        defer { scene.host.close() }
        scene.host.proposal = proposedSize
        scene.host.hugsContent = true
        scene.host.update(at: 0)
        do {
            return try paint(scene, isOpaque)
        } catch {
            Log.warnOnce("ImageRenderer cannot draw \(Content.self): \(error)")
            return nil
        }
    }
}
