import Synchronization

/// Decodes picture files for the views, which link no image library themselves. Whatever hosts them supplies one.
package enum PictureCodec {
    package static let decoder: Mutex<(@Sendable (Picture) -> CGImage?)?> = Mutex(nil)

    /// `nil` for a file that is damaged, or when there is no decoder.
    package static func pixels(of picture: Picture) -> CGImage? {
        if case .pixels(let image) = picture.storage { return image }
        return decoder.withLock { $0 }?(picture)
    }
}
