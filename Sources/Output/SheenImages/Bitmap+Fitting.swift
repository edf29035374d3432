extension Bitmap {
    package func flippedVertically() -> Bitmap {
        let rows = (0..<height).reversed().map { bytes[($0 * bytesPerRow)...].prefix(bytesPerRow) }
        return Bitmap(width: width, height: height, alpha: alpha, bytes: rows.reduce(into: [], +=))
    }

    /// Decodes a file at exactly `size`: scaled, in proportion, until it covers that, and cropped about its centre.
    package init(contentsOfFile path: String, filling size: PixelSize) throws {
        let natural = try Bitmap.size(ofFile: path)
        let scale = max(Double(size.width) / Double(natural.width), Double(size.height) / Double(natural.height))
        let covering = PixelSize(
            width: max(size.width, Int((Double(natural.width) * scale).rounded())),
            height: max(size.height, Int((Double(natural.height) * scale).rounded())))
        let whole = try Bitmap(contentsOfFile: path, size: covering)
        let (left, top) = ((whole.width - size.width) / 2, (whole.height - size.height) / 2)
        var bytes: [UInt8] = []
        for row in top..<top + size.height {
            bytes += whole.bytes[(row * whole.bytesPerRow + left * 4)...].prefix(size.width * 4)
        }
        self.init(width: size.width, height: size.height, alpha: whole.alpha, bytes: bytes)
    }
}
