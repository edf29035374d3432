import Foundation

/// The screen of a virtual X server, which follows what is drawn on it.
package struct Screenshot: Sendable {
    /// An XWD file, whose pixels come last in it.
    private let file: Data
    private let size: (width: Int, height: Int)

    init(mapping url: URL, size: (width: Int, height: Int)) {
        self.size = size
        file = (try? Data(contentsOf: url, options: .alwaysMapped)) ?? Data()
    }

    /// A pixel as 0xRRGGBB.
    package subscript(x: Int, y: Int) -> UInt32 {
        let offset: Int = file.count - (size.width * (size.height - y) - x) * 4
        guard offset >= 0 else { return 0 }
        return file.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: offset, as: UInt32.self) } & 0xFF_FFFF
    }
}
