import SheenImages
import SheenPaint
import SheenSupport
import SheenViews

extension PictureCodec {
    /// Lets the views read the pixels of picture files.
    package static func install() {
        current = PictureCodec(measure: size(ofEncoded:), decode: image(of:), encodeAsPNG: { try $0.pngData() })
    }

    private static func size(ofEncoded data: Data) throws -> CGSize {
        let size: PixelSize = try Bitmap.size(ofEncoded: Array(data))
        return CGSize(width: size.width, height: size.height)
    }

    private static func image(of picture: Picture) -> CGImage? {
        Log.warningOnFailure {
            let bitmap: Bitmap = try picture.bitmap(magnification: 1, limit: Bitmap.maximumSide)
            return CGImage(width: bitmap.width, height: bitmap.height, premultipliedPixels: bitmap.bytes)
        }
    }
}
