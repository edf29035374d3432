import CoreGraphics
import SheenDisplay

extension Picture {
    /// A PNG, JPEG, GIF or SVG file, of which only the header is read now.
    package convenience init?(path: String) {
        guard let data = try? Data(contentsOf: URL(fileURLWithPath: path), options: .alwaysMapped),
            let size = ImageHeader(data).size
        else { return nil }
        self.init(.file(path: path), size: size)
    }

    /// The bytes of a PNG, JPEG, GIF or SVG file.
    package convenience init?(data: Data) {
        guard let size = ImageHeader(data).size else { return nil }
        self.init(.encoded(data), size: size)
    }
}
