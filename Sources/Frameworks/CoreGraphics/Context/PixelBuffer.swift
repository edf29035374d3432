/// The memory that a bitmap context draws into, read and written as premultiplied colours.
final class PixelBuffer {
    private static let maximumArea: Int = 1 << 28

    let width: Int
    let height: Int
    let bytesPerRow: Int
    let bytesPerPixel: Int
    let memory: UnsafeMutableRawPointer
    private let ownsMemory: Bool
    /// Where in a pixel its red, green and blue are, or its one grey.
    private let colorOffsets: [Int]
    private let alphaOffset: Int?

    /// `nil` for an empty size, and for a format that Core Graphics cannot draw into.
    init?(
        memory: UnsafeMutableRawPointer?, width: Int, height: Int, bytesPerRow: Int, space: CGColorSpace,
        info: CGBitmapInfo
    ) {
        let isGray: Bool = space.model == .monochrome
        let formats: [CGImageAlphaInfo] =
            isGray ? [.none] : [.premultipliedFirst, .premultipliedLast, .noneSkipFirst, .noneSkipLast]
        guard let alpha = info.alpha, formats.contains(alpha), width > 0, height > 0, height <= Self.maximumArea / width
        else { return nil }
        bytesPerPixel = isGray ? 1 : 4
        self.bytesPerRow = bytesPerRow == 0 ? width * bytesPerPixel : bytesPerRow
        guard self.bytesPerRow >= width * bytesPerPixel, self.bytesPerRow <= 4 * Self.maximumArea / height,
            let start = memory ?? calloc(height, self.bytesPerRow)
        else { return nil }
        (self.width, self.height, self.memory, ownsMemory) = (width, height, start, memory == nil)
        let places: [Int] = alpha == .premultipliedFirst || alpha == .noneSkipFirst ? [1, 2, 3, 0] : [0, 1, 2, 3]
        let offsets: [Int] = info.contains(.byteOrder32Little) ? places.map { 3 - $0 } : places
        colorOffsets = isGray ? [0] : Array(offsets[..<3])
        alphaOffset = alpha == .premultipliedFirst || alpha == .premultipliedLast ? offsets[3] : nil
    }

    deinit {
        if ownsMemory { free(memory) }
    }

    subscript(x: Int, y: Int) -> SIMD4<Float> {
        get {
            let pixel: UnsafeMutablePointer<UInt8> = address(x, y)
            var color = SIMD4<Float>(0, 0, 0, alphaOffset.map { Float(pixel[$0]) } ?? 255)
            for channel in 0..<3 { color[channel] = Float(pixel[colorOffsets[channel % colorOffsets.count]]) }
            return color / 255
        }
        set {
            func byte(_ value: Float) -> UInt8 { value > 0 ? UInt8(min(value, 1) * 255 + 0.5) : 0 }
            let pixel: UnsafeMutablePointer<UInt8> = address(x, y)
            guard bytesPerPixel > 1 else {
                pixel[0] = byte((newValue * SIMD4(0.2126, 0.7152, 0.0722, 0)).sum())
                return
            }
            for channel in 0..<3 { pixel[colorOffsets[channel]] = byte(newValue[channel]) }
            if let alphaOffset { pixel[alphaOffset] = byte(newValue.w) }
        }
    }

    private func address(_ x: Int, _ y: Int) -> UnsafeMutablePointer<UInt8> {
        (memory + y * bytesPerRow + x * bytesPerPixel).assumingMemoryBound(to: UInt8.self)
    }
}
