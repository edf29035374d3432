import CGdkPixbuf
import Foundation
import ImageFiles
import SheenSupport

extension Bitmap {
    /// The longest side that is decoded.
    package static let maximumSide: Int = 32_768
    /// The most pixels that are decoded: 512 MiB of them.
    package static let maximumArea: Int = 1 << 27

    /// Whether GdkPixbuf has its loader for SVG, which is installed apart.
    package static let canDecodeSVG: Bool = ImageFormat.svg.hasLoader

    package var size: PixelSize { PixelSize(width: width, height: height) }

    /// Decodes a picture to straight alpha, turned upright as its EXIF orientation says.
    ///
    /// With `size`, a vector picture is drawn at that size and any other is stretched to it. Colours are converted from
    /// the picture's profile to sRGB, unless it `keepsValues`, as one that holds normals or heights must.
    package init(decoding bytes: some Sequence<UInt8>, size: PixelSize? = nil, keepsValues: Bool = false) throws {
        try self.init(bytes as? Data ?? Data(bytes), named: "the image", size: size, keepsValues: keepsValues)
    }

    /// Decodes a file, as ``init(decoding:size:keepsValues:)`` does.
    package init(contentsOfFile path: String, size: PixelSize? = nil, keepsValues: Bool = false) throws {
        try self.init(Data(fileContents(atPath: path)), named: "'\(path)'", size: size, keepsValues: keepsValues)
    }

    private init(_ bytes: Data, named subject: String, size: PixelSize?, keepsValues: Bool) throws {
        let decoder: ImageDecoder = try Self.naming(subject) { try ImageDecoder(bytes) }
        var bitmap: Bitmap = try Self.naming(subject) { try decoder.decode(at: size) }
        if !keepsValues, let profile = decoder.profile {
            do {
                bitmap = try bitmap.convertedToSRGB(from: profile)
            } catch {
                Log.warnOnce("the colours of \(subject) may be off: \(error)")
            }
        }
        self = bitmap
    }

    /// The upright size of an encoded picture, found without decoding its pixels.
    package static func size(ofEncoded bytes: [UInt8]) throws -> PixelSize {
        try naming("the image") { try ImageDecoder(Data(bytes)).measure() }
    }

    /// The upright size of the picture in a file, found without decoding its pixels.
    package static func size(ofFile path: String) throws -> PixelSize {
        let bytes = try fileContents(atPath: path)
        return try naming("'\(path)'") { try ImageDecoder(Data(bytes)).measure() }
    }

    /// The picture as a PNG, which holds straight alpha. `software` is recorded as the program that made it.
    package func encodedAsPNG(software: String? = nil) throws -> [UInt8] {
        try encoded(as: .png, options: software.map { ["tEXt::Software": $0] } ?? [:])
    }

    /// The picture as a JPEG, which drops its alpha. `quality` runs from 0 to 100.
    package func encodedAsJPEG(quality: Int) throws -> [UInt8] {
        try encoded(as: .jpeg, options: ["quality": String(quality)])
    }

    private func encoded(as format: ImageFormat, options: [String: String]) throws -> [UInt8] {
        guard width > 0, height > 0 else {
            throw SheenError("a \(format.rawValue.uppercased()) cannot be \(size) pixels")
        }
        var (keys, values) = (options.keys.map { g_strdup($0) } + [nil], options.values.map { g_strdup($0) } + [nil])
        defer { for text in keys + values { g_free(text) } }
        return try converted(to: .straight).bytes.withUnsafeBufferPointer { pixels in
            let pixbuf = gdk_pixbuf_new_from_data(
                pixels.baseAddress, 0, 1, 8, Int32(width), Int32(height), Int32(bytesPerRow), nil, nil)
            defer { g_object_unref(UnsafeMutableRawPointer(pixbuf)) }
            var buffer: UnsafeMutablePointer<gchar>?
            var count: gsize = 0
            try withGError { gdk_pixbuf_save_to_bufferv(pixbuf, &buffer, &count, format.rawValue, &keys, &values, $0) }
            defer { g_free(buffer) }
            return Array(UnsafeRawBufferPointer(start: buffer, count: Int(count)))
        }
    }

    /// Writes a PNG. After any failure, a file that was already there is as it was.
    package func writePNG(to path: String) throws {
        try AtomicFile.write(encodedAsPNG(), to: path)
    }

    private static func naming<Value>(_ subject: String, _ work: () throws -> Value) throws -> Value {
        do {
            return try work()
        } catch {
            throw SheenError("cannot decode \(subject): \(error)")
        }
    }
}
