import CoreGraphics
import Synchronization

/// Reads and writes picture files for the views, which link no image library themselves. Their host supplies one.
package struct PictureCodec: Sendable {
    private static let installed: Mutex<PictureCodec?> = Mutex(nil)

    /// `nil` in a program that draws no pixels, such as one that only writes pages.
    package static var current: PictureCodec? {
        get { installed.withLock { $0 } }
        set { installed.withLock { $0 = newValue } }
    }

    /// The upright size, in pixels, of the picture in a file's bytes.
    package let measure: @Sendable (Data) throws -> CGSize
    /// Gives `nil`, with a warning, for a file that is damaged.
    package let decode: @Sendable (Picture) -> CGImage?
    package let encodeAsPNG: @Sendable (CGImage) throws -> Data

    package init(
        measure: @escaping @Sendable (Data) throws -> CGSize, decode: @escaping @Sendable (Picture) -> CGImage?,
        encodeAsPNG: @escaping @Sendable (CGImage) throws -> Data
    ) {
        self.measure = measure
        self.decode = decode
        self.encodeAsPNG = encodeAsPNG
    }

    /// `nil` for a file that is damaged, or when there is no codec.
    package static func pixels(of picture: Picture) -> CGImage? {
        if case .pixels(let image) = picture.storage { return image }
        return current?.decode(picture)
    }
}
