import CoreGraphics
import ImageFiles
import SheenDisplay
import SheenSupport
import Synchronization

extension Picture {
    /// One of a bundle's files. Its pixels are decoded when they are drawn.
    package convenience init(path: String) throws {
        guard access(path, R_OK) == 0 else { throw SheenError(cannot: "read", path) }
        do {
            let data = try Data(contentsOf: URL(fileURLWithPath: path), options: .alwaysMapped)
            if ImageFormat(data) == .pdf {
                try self.init(data: PDFPicture.svg(of: data, keptFor: path))
            } else {
                self.init(.file(path: path), size: try Self.size(of: data), isVector: ImageFormat(data) == .svg)
            }
        } catch {
            throw SheenError("cannot draw '\(path)': \(error)")
        }
    }

    /// The bytes of a picture file.
    package convenience init(data file: Data) throws {
        let data: Data = ImageFormat(file) == .pdf ? try PDFPicture.svg(of: file) : file
        self.init(.encoded(data), size: try Self.size(of: data), isVector: ImageFormat(data) == .svg)
    }

    /// The same object for the same bytes, as long as it lives. A body that makes its image afresh then decodes nothing.
    package static func shared(data: Data) throws -> Picture {
        let known: [Picture] = living.withLock { $0[data.count]?.compactMap(\.picture) ?? [] }
        if let same = known.first(where: { if case .encoded(data) = $0.storage { true } else { false } }) {
            return same
        }
        let picture = try Picture(data: data)
        living.withLock { living in
            if living.count.isMultiple(of: 256) { living = living.filter { $0.value.contains { $0.picture != nil } } }
            living[data.count] = (known.suffix(63) + [picture]).map(Living.init)
        }
        return picture
    }

    private struct Living {
        weak var picture: Picture?
    }

    /// By the count of their bytes.
    private static let living: Mutex<[Int: [Living]]> = Mutex([:])

    /// The formats that a browser shows need no codec, so a program that only writes pages can lay them out.
    private static func size(of data: Data) throws -> CGSize {
        if let header = ImageHeader(data) { return CGSize(width: header.width, height: header.height) }
        if ImageFormat(data) == .svg, let size = SVGTag.size(ofDocument: data) { return size }
        guard let codec = PictureCodec.current else {
            throw SheenError(
                "it is not a whole PNG, JPEG, GIF, WebP, SVG or PDF, and other formats need SwiftUI's host")
        }
        return try codec.measure(data)
    }
}
