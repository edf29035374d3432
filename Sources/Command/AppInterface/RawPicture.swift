import Foundation
import SheenSupport

/// How a program hands `sheen` an opaque picture. A PNG would take a fifth of a snapshot's time.
package struct RawPicture {
    package let width: Int
    package let height: Int
    /// Four bytes for each pixel.
    package let pixels: [UInt8]

    package init(width: Int, height: Int, pixels: [UInt8]) {
        self.width = width
        self.height = height
        self.pixels = pixels
    }

    package init(file path: String) throws {
        var bytes: [UInt8] = try fileContents(atPath: path)
        let size: [Int] = bytes.suffix(16).withUnsafeBytes { end in
            end.count < 16 ? [] : [0, 8].map { end.loadUnaligned(fromByteOffset: $0, as: Int.self) }
        }
        guard size.count == 2, size[0] &* size[1] &* 4 == bytes.count - 16 else {
            throw SheenError("the program ended while it was drawn")
        }
        bytes.removeLast(16)
        self.init(width: size[0], height: size[1], pixels: bytes)
    }

    package func write(to path: String) throws {
        guard let file = fopen(path, "w") else { throw SheenError(cannot: "write to", path) }
        let isWritten: Bool =
            fwrite(pixels, 1, pixels.count, file) == pixels.count && fwrite([width, height], 8, 2, file) == 2
        guard fclose(file) == 0, isWritten else { throw SheenError(cannot: "write to", path) }
    }
}
