import CGdkPixbuf
import SheenSupport

/// One use of a GdkPixbuf loader, which checks a picture's size before memory is set aside for it.
final class ImageDecoder {
    private let bytes: [UInt8]
    private let format: ImageFormat?
    private let loader: OpaquePointer
    private var isClosed: Bool = false
    private var wantedSize: PixelSize?
    private var storedSize: PixelSize?
    private var refusal: SheenError?

    init(_ bytes: [UInt8]) throws {
        guard !bytes.isEmpty else { throw SheenError("it is empty") }
        let format = ImageFormat(bytes)
        guard let loader = format.map({ gdk_pixbuf_loader_new_with_type($0.rawValue, nil) }) ?? gdk_pixbuf_loader_new()
        else {
            throw SheenError("GdkPixbuf has no loader for its format; for SVG, install librsvg2-common")
        }
        self.bytes = bytes
        self.format = format
        self.loader = loader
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

    func decode(at size: PixelSize?) throws -> Bitmap {
        if let problem = size.flatMap(Self.problem) { throw problem }
        if format?.isCutShort(bytes) == true { throw SheenError("it is cut short") }
        wantedSize = size
        if let size, format == .jpeg {
            let probe = try ImageDecoder(bytes)
            if try probe.measure() != probe.storedSize {
                wantedSize = PixelSize(width: size.height, height: size.width)
            }
        }
        let pixbuf = try load(chunkSize: bytes.count, stopsAtHeader: false)
        let upright = gdk_pixbuf_apply_embedded_orientation(pixbuf)
        defer { upright.map { g_object_unref(UnsafeMutableRawPointer($0)) } }
        guard let upright, let rgba = gdk_pixbuf_add_alpha(upright, 0, 0, 0, 0) else {
            throw SheenError("there is not enough memory")
        }
        defer { g_object_unref(UnsafeMutableRawPointer(rgba)) }
        return Self.bitmap(copying: rgba)
    }

    func measure() throws -> PixelSize {
        if format == .svg { wantedSize = PixelSize(width: 1, height: 1) }
        let pixbuf = try load(chunkSize: 4096, stopsAtHeader: true)
        guard let size = storedSize else { throw SheenError("it has no size") }
        let orientation = gdk_pixbuf_get_option(pixbuf, "orientation").flatMap { Int(String(cString: $0)) } ?? 1
        return (5...8).contains(orientation) ? PixelSize(width: size.height, height: size.width) : size
    }

    private func load(chunkSize: Int, stopsAtHeader: Bool) throws -> OpaquePointer {
        do {
            for start in stride(from: 0, to: bytes.count, by: chunkSize) {
                try bytes[start...].prefix(chunkSize).withUnsafeBufferPointer { chunk in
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

    private static func bitmap(copying pixbuf: OpaquePointer) -> Bitmap {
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
