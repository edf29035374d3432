import CoreGraphics
import Metal
import SheenDisplay
import SheenImages
import SheenSupport

/// Pictures on the GPU, at the sizes that they are shown at.
@MainActor
final class PictureTextures {
    struct Image {
        let texture: Texture
        let isOpaque: Bool
    }

    struct Form: Hashable {
        var magnification: CGFloat = 1
        var isMipmapped: Bool = false
    }

    private struct Request: Hashable {
        let picture: ObjectIdentifier
        let form: Form
    }

    private struct Decoded: Sendable {
        let bitmap: Bitmap
        let isOpaque: Bool

        init?(_ picture: Picture, _ form: Form, limit: Int) {
            let bitmap: Bitmap? = Log.warningOnFailure {
                try picture.bitmap(
                    magnification: form.magnification, limit: picture.isVector ? min(limit, 4096) : limit)
            }
            guard let bitmap else { return nil }
            self.bitmap = bitmap
            isOpaque = bitmap.isOpaque
        }
    }

    /// Each decoder of a format other than JPEG holds a whole picture, so there are few.
    private static let decoders: OperationQueue = {
        let queue = OperationQueue()
        queue.maxConcurrentOperationCount = min(ProcessInfo.processInfo.activeProcessorCount, 3)
        return queue
    }()

    /// Called when a photo that a frame has lacked is ready, with the ids of all the nodes that have lacked one.
    /// Without it, each is decoded as it is drawn.
    var onArrival: ((Set<Int>) -> Void)?
    private let device: any MTLDevice
    private let queue: any MTLCommandQueue
    /// A picture that cannot be decoded is remembered as `nil`.
    private var images: TextureCache<Form, Image?> = TextureCache(budget: 64 << 20)
    private var pending: Set<Request> = []
    private var waitingNodes: Set<Int> = []
    /// By the id of its node, the photo that each view last showed.
    private var shownPhotos: [Int: ObjectIdentifier] = [:]

    init(device: any MTLDevice, queue: any MTLCommandQueue) {
        self.device = device
        self.queue = queue
    }

    var count: Int { images.count }
    var byteCount: Int { images.byteCount }

    func endFrame() {
        images.endFrame()
        if shownPhotos.count > 4096 { shownPhotos.removeAll() }
    }

    func image(_ picture: Picture, _ form: Form = Form()) -> Image? {
        if let known = images.value(of: picture, form) { return known }
        return store(Decoded(picture, form, limit: device.maximumTextureSize), of: picture, form)
    }

    /// Has a photo decoded on another thread, and meanwhile gives it at another size, or not at all.
    ///
    /// A view that trades one photo for another waits for it instead, so that it does not blink.
    func photo(_ picture: Picture, _ form: Form, in node: DisplayNode) -> Image? {
        guard onArrival != nil, node.id != 0 else { return image(picture, form) }
        let previous: ObjectIdentifier? = shownPhotos.updateValue(ObjectIdentifier(picture), forKey: node.id)
        if let known = images.value(of: picture, form) { return known }
        guard previous == nil || previous == ObjectIdentifier(picture) else { return image(picture, form) }
        waitingNodes.insert(node.id)
        decodeLater(picture, form)
        return images.latestValue(of: picture) ?? nil
    }

    private func decodeLater(_ picture: Picture, _ form: Form) {
        let request = Request(picture: ObjectIdentifier(picture), form: form)
        guard pending.insert(request).inserted else { return }
        let limit: Int = device.maximumTextureSize
        // One that has scrolled away by its turn is gone, and costs nothing.
        Self.decoders.addOperation { [weak self, weak picture] in
            let decoded: Decoded? = picture.flatMap { Decoded($0, form, limit: limit) }
            Task { @MainActor [weak self, weak picture] in
                guard let self else { return }
                pending.remove(request)
                if let picture { store(decoded, of: picture, form) }
                // Another picture may have been given the address of one that is gone, and be waiting under its request.
                onArrival?(exchange(&waitingNodes, with: []))
            }
        }
    }

    @discardableResult
    private func store(_ decoded: Decoded?, of picture: Picture, _ form: Form) -> Image? {
        let image: Image? = decoded.flatMap { decoded in Log.warningOnFailure { try upload(decoded, form) } }
        images.store(image, byteCount: image?.texture.byteCount ?? 0, of: picture, form)
        return image
    }

    private func upload(_ decoded: Decoded, _ form: Form) throws -> Image {
        let bitmap: Bitmap = decoded.bitmap
        let texture = try Texture(
            device: device, width: bitmap.width, height: bitmap.height, isMipmapped: form.isMipmapped)
        texture.upload(bitmap.bytes, width: bitmap.width, height: bitmap.height)
        if texture.metal.mipmapLevelCount > 1, let commands = queue.makeCommandBuffer(),
            let encoder = commands.makeBlitCommandEncoder()
        {
            encoder.generateMipmaps(for: texture.metal)
            encoder.endEncoding()
            commands.commit()
        }
        return Image(texture: texture, isOpaque: decoded.isOpaque)
    }
}

extension Picture {
    /// Whether it is a file of so many pixels that decoding them all would hold up a frame.
    var isPhoto: Bool {
        if case .pixels = storage { return false }
        return !isVector && size.width * size.height >= 1_000_000
    }
}
