import CGdkPixbuf
import Foundation
import ImageFiles
import SheenSupport

/// One use of a GdkPixbuf loader, which checks a picture's size before memory is set aside for it.
final class ImageDecoder {
    private let data: Data
    private let format: ImageFormat?
    private let header: ImageHeader?
    private let loader: OpaquePointer
    private var isClosed: Bool = false
    private var wantedSize: PixelSize?
    private var storedSize: PixelSize?
    private var refusal: SheenError?

    init(_ file: Data) throws {
        guard !file.isEmpty else { throw SheenError("it is empty") }
        data = ImageFormat(file) == .pdf ? try PDFPicture.svg(of: file) : file
        format = ImageFormat(data)
        header = ImageHeader(data)
        // GdkPixbuf guesses any other format, more slowly.
        loader = try format?.makeLoader() ?? gdk_pixbuf_loader_new()
        let callback: @convention(c) (OpaquePointer, Int32, Int32, UnsafeRawPointer) -> Void = { _, width, height, me in
            let size = PixelSize(width: Int(width), height: Int(height))
            Unmanaged<ImageDecoder>.fromOpaque(me).takeUnretainedValue().chooseSize(stored: size)
        }
        g_signal_connect_data(
            UnsafeMutableRawPointer(loader), "size-prepared", unsafeBitCast(callback, to: GCallback.self),
            Unmanaged.passUnretained(self).toOpaque(), nil, GConnectFlags(rawValue: 0))
    }

    deinit {
        if !isClosed {
            g_signal_handlers_destroy(UnsafeMutableRawPointer(loader))
            gdk_pixbuf_loader_close(loader, nil)
        }
        g_object_unref(UnsafeMutableRawPointer(loader))
    }

    /// The ICC profile of the picture that has been decoded.
    var profile: Data? {
        let option = gdk_pixbuf_loader_get_pixbuf(loader).flatMap { gdk_pixbuf_get_option($0, "icc-profile") }
        return header?.profile ?? option.flatMap { Data(base64Encoded: String(cString: $0)) }
    }

    func decode(at size: PixelSize?) throws -> Bitmap {
        if let problem = size.flatMap(Self.problem) { throw problem }
        if format?.isCutShort(data) == true { throw SheenError("it is cut short") }
        wantedSize = size.map { header?.isSideways == true ? PixelSize(width: $0.height, height: $0.width) : $0 }
        let pixbuf = try load(chunkSize: data.count, stopsAtHeader: false)
        if let header {
            gdk_pixbuf_remove_option(pixbuf, "orientation")
            gdk_pixbuf_set_option(pixbuf, "orientation", String(header.orientation))
        }
        let upright = gdk_pixbuf_apply_embedded_orientation(pixbuf)
        defer { upright.map { g_object_unref(UnsafeMutableRawPointer($0)) } }
        guard let upright, let rgba = gdk_pixbuf_add_alpha(upright, 0, 0, 0, 0) else {
            throw SheenError("there is not enough memory")
        }
        defer { g_object_unref(UnsafeMutableRawPointer(rgba)) }
        return Self.bitmap(copying: rgba)
    }

    func measure() throws -> PixelSize {
        if let header {
            let size = PixelSize(width: header.width, height: header.height)
            if let problem = Self.problem(with: size) { throw problem }
            return size
        }
        if format == .svg { wantedSize = PixelSize(width: 1, height: 1) }
        let pixbuf = try load(chunkSize: 4096, stopsAtHeader: true)
        guard let size = storedSize else { throw SheenError("it has no size") }
        let orientation = gdk_pixbuf_get_option(pixbuf, "orientation").flatMap { Int(String(cString: $0)) } ?? 1
        return (5...8).contains(orientation) ? PixelSize(width: size.height, height: size.width) : size
    }

    private func load(chunkSize: Int, stopsAtHeader: Bool) throws -> OpaquePointer {
        do {
            for start in stride(from: 0, to: data.count, by: chunkSize) {
                try data[start...].prefix(chunkSize).withUnsafeBytes { bytes in
                    let chunk: UnsafeBufferPointer<UInt8> = bytes.assumingMemoryBound(to: UInt8.self)
                    try withGError { gdk_pixbuf_loader_write(loader, chunk.baseAddress, gsize(chunk.count), $0) }
                }
                if let refusal { throw refusal }
                if stopsAtHeader, let pixbuf = gdk_pixbuf_loader_get_pixbuf(loader) { return pixbuf }
            }
            isClosed = true
            try withGError { gdk_pixbuf_loader_close(loader, $0) }
        } catch {
            throw refusal ?? error
        }
        guard refusal == nil, let pixbuf = gdk_pixbuf_loader_get_pixbuf(loader) else {
            throw refusal ?? SheenError("it holds no picture")
        }
        return pixbuf
    }

    private func chooseSize(stored: PixelSize) {
        storedSize = stored
        // Only a vector picture goes straight to the wanted size.
        refusal = Self.problem(with: format == .svg ? wantedSize ?? stored : stored)
        if refusal != nil {
            gdk_pixbuf_loader_set_size(loader, 0, 0)
        } else if let wantedSize {
            gdk_pixbuf_loader_set_size(loader, Int32(wantedSize.width), Int32(wantedSize.height))
        }
    }

    private static func problem(with size: PixelSize) -> SheenError? {
        let sides = 1...Bitmap.maximumSide
        if sides ~= size.width, sides ~= size.height, size.width * size.height <= Bitmap.maximumArea { return nil }
        return SheenError(
            "\(size) pixels is outside the limits of 1 to \(Bitmap.maximumSide) a side and \(Bitmap.maximumArea) in all"
        )
    }

    static func bitmap(copying pixbuf: OpaquePointer) -> Bitmap {
        let (width, height) = (Int(gdk_pixbuf_get_width(pixbuf)), Int(gdk_pixbuf_get_height(pixbuf)))
        let stride = Int(gdk_pixbuf_get_rowstride(pixbuf))
        let pixels = UnsafeBufferPointer(start: gdk_pixbuf_read_pixels(pixbuf), count: stride * height)
        var bytes: [UInt8] = []
        bytes.reserveCapacity(width * height * 4)
        for row in 0..<height {
            bytes += UnsafeBufferPointer(rebasing: pixels[(row * stride)...].prefix(width * 4))
        }
        return Bitmap(width: width, height: height, alpha: .straight, bytes: bytes)
    }
}

/// Turns GLib's way of failing into Swift's.
func withGError(_ call: (UnsafeMutablePointer<UnsafeMutablePointer<GError>?>) -> gboolean) throws {
    var error: UnsafeMutablePointer<GError>?
    defer { g_clear_error(&error) }
    guard call(&error) == 0 else { return }
    let message = error.map { String(cString: $0.pointee.message) } ?? "it is damaged"
    throw SheenError(message.prefix(1).lowercased() + message.dropFirst())
}
