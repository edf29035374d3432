import MediaPlayback

/// Takes frames out of a video. They are always upright, and exactly those at the times that are asked for.
public final class AVAssetImageGenerator: NSObject {
    /// How a request for a frame has ended.
    public enum Result: Int, Sendable {
        case succeeded, failed, cancelled
    }

    public let asset: AVAsset
    public var appliesPreferredTrackTransform: Bool = false
    public var requestedTimeToleranceBefore: CMTime = .positiveInfinity
    public var requestedTimeToleranceAfter: CMTime = .positiveInfinity
    /// A side of zero has no limit.
    public var maximumSize: CGSize = .zero

    /// A generator for a video.
    public init(asset: AVAsset) { self.asset = asset }

    /// The frame at a time. This waits for the file.
    public func copyCGImage(at time: CMTime, actualTime: UnsafeMutablePointer<CMTime>?) throws -> CGImage {
        let frame: (image: CGImage, actualTime: CMTime) = try frame(of: asset.inspect(wantsVideo: true).get(), at: time)
        actualTime?.pointee = frame.actualTime
        return frame.image
    }

    /// The frame at a time.
    public func image(at time: CMTime) async throws -> (image: CGImage, actualTime: CMTime) {
        try frame(of: await asset.inspect().get(), at: time)
    }

    /// Calls back once for each time, on another thread, with the time that was asked for and the frame's own.
    public func generateCGImagesAsynchronously(
        forTimes requestedTimes: [NSValue],
        completionHandler handler: @escaping (CMTime, CGImage?, CMTime, Result, (any Error)?) -> Void
    ) {
        Task.detached { [self] in
            for time in requestedTimes.map(\.timeValue) {
                do {
                    let frame: (image: CGImage, actualTime: CMTime) = try await image(at: time)
                    handler(time, frame.image, frame.actualTime, .succeeded, nil)
                } catch {
                    handler(time, nil, .invalid, .failed, error)
                }
            }
        }
    }

    private func frame(of playback: Playback, at time: CMTime) throws -> (image: CGImage, actualTime: CMTime) {
        playback.seek(to: time.seconds)
        guard let image = playback.frame.flatMap(fitted) else {
            throw AVError(.noImageAtTime, because: "There is no frame at that time.")
        }
        return (image, CMTime(mediaSeconds: playback.time))
    }

    private func fitted(_ image: CGImage) -> CGImage? {
        let ratios: [CGFloat] = [maximumSize.width / CGFloat(image.width), maximumSize.height / CGFloat(image.height)]
        guard let scale = ratios.filter({ $0 > 0 && $0 < 1 }).min() else { return image }
        let width: Int = max(Int((CGFloat(image.width) * scale).rounded()), 1)
        let height: Int = max(Int((CGFloat(image.height) * scale).rounded()), 1)
        let context = CGContext(
            data: nil, width: width, height: height, bitsPerComponent: 8, bytesPerRow: 0,
            space: CGColorSpaceCreateDeviceRGB(), bitmapInfo: CGImageAlphaInfo.premultipliedLast.rawValue)
        context?.draw(image, in: CGRect(x: 0, y: 0, width: width, height: height))
        return context?.makeImage()
    }
}

/// The largest rectangle of a shape that fits in another, centred in it.
public func AVMakeRect(aspectRatio: CGSize, insideRect boundingRect: CGRect) -> CGRect {
    let scale: CGFloat = min(boundingRect.width / aspectRatio.width, boundingRect.height / aspectRatio.height)
    return boundingRect.insetBy(
        dx: max(boundingRect.width - aspectRatio.width * scale, 0) / 2,
        dy: max(boundingRect.height - aspectRatio.height * scale, 0) / 2)
}
