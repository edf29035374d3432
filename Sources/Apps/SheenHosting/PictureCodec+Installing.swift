import SheenImages
import SheenPaint
import SheenViews

extension PictureCodec {
    /// Lets the views read the pixels of picture files.
    package static func install() {
        decoder.withLock { decoder in
            decoder = { picture in
                let bitmap = try? picture.bitmap(magnification: 1, limit: Bitmap.maximumSide)
                return bitmap.map { CGImage(width: $0.width, height: $0.height, premultipliedPixels: $0.bytes) }
            }
        }
    }
}
