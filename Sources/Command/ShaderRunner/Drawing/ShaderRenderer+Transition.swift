import ShaderBinding
import SheenImages
import SheenSupport

extension ShaderRenderer {
    /// Sets the shader up to lead from one picture to another. Both must be as large as the frames.
    ///
    /// A shader with two textures gets one each. A shader with one picture uncovers the other behind it or, if it
    /// shows more of its picture at the end than at the start, brings the second in over the first.
    package func setTransition(from first: Bitmap, to second: Bitmap) throws {
        if let images = inputs.transitionImages {
            let isUpsideDown = try OrientationProbe.needsFlippedPictures { progress, from, to in
                setImage(images.from, to: Self.probe(from))
                setImage(images.to, to: Self.probe(to))
                return try drawProbe(at: progress)
            }
            setImage(images.from, to: isUpsideDown ? first.flippedVertically() : first)
            setImage(images.to, to: isUpsideDown ? second.flippedVertically() : second)
            return
        }
        guard let image = inputs.mainImage else {
            throw SheenError("'\(entry.name)' reads no picture, so it cannot be a transition")
        }
        try setBackdrop(nil)
        setImage(
            image, to: Bitmap(width: Self.probeSize.width, height: Self.probeSize.height, fill: .init(repeating: 255)))
        let coverage = try [0, 1].map { totalAlpha(of: try drawProbe(at: $0)) }
        let bringsIn = coverage[1] > coverage[0]
        setImage(image, to: bringsIn ? second : first)
        try setBackdrop(bringsIn ? first : second)
    }

    private static let probeSize: PixelSize = PixelSize(width: OrientationProbe.side, height: OrientationProbe.side)

    private static func probe(_ bytes: [UInt8]) -> Bitmap {
        Bitmap(width: probeSize.width, height: probeSize.height, alpha: .straight, bytes: bytes)
    }

    /// Draws with every input at its default, so that a progress that has been set does not interfere.
    private func drawProbe(at progress: Double) throws -> [UInt8] {
        let chosen = arguments
        defer { arguments = chosen }
        arguments = ShaderArguments(inputs)
        return try draw(ShaderFrame(size: Self.probeSize, progress: progress)).bitmap().bytes
    }

    private func totalAlpha(of pixels: [UInt8]) -> Int {
        stride(from: 3, to: pixels.count, by: 4).reduce(0) { $0 + Int(pixels[$1]) }
    }
}
