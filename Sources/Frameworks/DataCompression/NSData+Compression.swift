@_exported import Foundation
import zlib

extension NSData {
    /// The formats of compressed data. Only `zlib`, which is DEFLATE with no header, works here; the others throw.
    public enum CompressionAlgorithm: Int, Sendable {
        case lzfse, lz4, lzma, zlib
    }

    /// The bytes, compressed.
    public func compressed(using algorithm: CompressionAlgorithm) throws -> NSData {
        try converted(by: .deflating, algorithm)
    }

    /// The bytes that these were compressed from.
    public func decompressed(using algorithm: CompressionAlgorithm) throws -> NSData {
        try converted(by: .inflating, algorithm)
    }

    private func converted(by direction: Direction, _ algorithm: CompressionAlgorithm) throws -> NSData {
        guard algorithm == .zlib else { throw direction.error("Sheen has no \(algorithm) compression; use .zlib.") }
        guard let count = uInt(exactly: length) else { throw direction.error("The data is over 4 GB.") }
        var stream = z_stream()
        guard direction.begin(&stream) == Z_OK else { throw direction.error("There is too little memory.") }
        defer { _ = direction.end(&stream) }
        stream.next_in = count == 0 ? nil : UnsafeMutablePointer(mutating: bytes.assumingMemoryBound(to: Bytef.self))
        stream.avail_in = count
        let result = NSMutableData()
        return try withUnsafeTemporaryAllocation(of: Bytef.self, capacity: 1 << 16) { chunk in
            while true {
                stream.next_out = chunk.baseAddress
                stream.avail_out = uInt(chunk.count)
                let status: Int32 = direction.step(&stream)
                result.append(Data(chunk.dropLast(Int(stream.avail_out))))
                if status == Z_STREAM_END { return result }
                guard status == Z_OK else { throw direction.error("The data is damaged, or cut short.") }
            }
        }
    }
}

private enum Direction {
    case deflating, inflating

    /// A negative size of the window means no header.
    private static let window: Int32 = -15
    /// The level that Apple documents for its encoder.
    private static let level: Int32 = 5

    func begin(_ stream: inout z_stream) -> Int32 {
        let size = Int32(MemoryLayout<z_stream>.size)
        return self == .inflating
            ? inflateInit2_(&stream, Self.window, ZLIB_VERSION, size)
            : deflateInit2_(&stream, Self.level, Z_DEFLATED, Self.window, 8, Z_DEFAULT_STRATEGY, ZLIB_VERSION, size)
    }

    func step(_ stream: inout z_stream) -> Int32 {
        self == .inflating ? inflate(&stream, Z_NO_FLUSH) : deflate(&stream, Z_FINISH)
    }

    func end(_ stream: inout z_stream) -> Int32 { self == .inflating ? inflateEnd(&stream) : deflateEnd(&stream) }

    /// Its code is `NSDecompressionFailedError` or `NSCompressionFailedError`.
    func error(_ reason: String) -> NSError {
        NSError(
            domain: NSCocoaErrorDomain, code: self == .inflating ? 5377 : 5376,
            userInfo: [NSLocalizedDescriptionKey: reason])
    }
}
