import CGdkPixbuf
import Foundation
import ImageFiles
import SheenSupport

extension ImageFormat {
    /// The Debian package that lets Sheen draw the format.
    package var debianPackage: String {
        switch self {
        case .png, .jpeg, .gif: "libgdk-pixbuf-2.0-0"
        case .webp: "webp-pixbuf-loader"
        case .heif: "heif-gdk-pixbuf"
        case .svg: "librsvg2-common"
        case .pdf: PDFPicture.debianPackage
        }
    }

    /// Whether GdkPixbuf has a loader for the format. Some are installed apart.
    package var hasLoader: Bool {
        let formats: UnsafeMutablePointer<GSList>? = gdk_pixbuf_get_formats()
        defer { g_slist_free(formats) }
        return (0..<g_slist_length(formats)).contains { index in
            let name = gdk_pixbuf_format_get_name(OpaquePointer(g_slist_nth_data(formats, index)))
            defer { g_free(name) }
            return g_strcmp0(name, loaderName) == 0
        }
    }

    private var loaderName: String { self == .heif ? "heif/avif" : rawValue }

    func makeLoader() throws -> OpaquePointer {
        guard let loader = gdk_pixbuf_loader_new_with_type(loaderName, nil) else {
            throw SheenError(
                "GdkPixbuf has no loader for \(rawValue.uppercased()); install the package \(debianPackage)")
        }
        return loader
    }

    /// Whether the end of the file is missing. GdkPixbuf would return the rows that it got, and no error.
    func isCutShort(_ data: Data) -> Bool {
        switch self {
        case .png: data.range(of: Data("IEND".utf8), options: .backwards) == nil
        case .jpeg: data.range(of: Data([0xFF, 0xD9]), options: .backwards) == nil
        case .webp: data.withUnsafeBytes { Int($0.loadUnaligned(fromByteOffset: 4, as: UInt32.self)) + 8 > $0.count }
        case .gif, .heif, .pdf, .svg: false
        }
    }
}
