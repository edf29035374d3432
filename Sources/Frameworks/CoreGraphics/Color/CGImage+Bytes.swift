/// Core Foundation's bytes, which are simply `Data` here.
public typealias CFData = Data

/// Holds the bytes of an image.
public final class CGDataProvider: Sendable {
    /// The bytes.
    public let data: CFData?

    /// Wraps some bytes.
    public init?(data: CFData) { self.data = data }

    /// Reads a file.
    public init?(url: URL) {
        guard let contents = try? Data(contentsOf: url) else { return nil }
        data = contents
    }
}

/// Where a pixel's alpha is, and whether its colour has been multiplied by it.
public enum CGImageAlphaInfo: UInt32, Sendable {
    /// There is no alpha.
    case none
    /// Last, and multiplied in.
    case premultipliedLast
    /// First, and multiplied in.
    case premultipliedFirst
    /// Last.
    case last
    /// First.
    case first
    /// There is no alpha, and the last byte is unused.
    case noneSkipLast
    /// There is no alpha, and the first byte is unused.
    case noneSkipFirst
    /// There is nothing but alpha. No image or context can be made in this format.
    case alphaOnly
}

/// A ``CGImageAlphaInfo``'s raw value together with a byte order.
public struct CGBitmapInfo: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// The bits that hold the alpha information.
    public static let alphaInfoMask: CGBitmapInfo = Self(rawValue: 0x1F)
    /// Each pixel's four bytes are reversed.
    public static let byteOrder32Little: CGBitmapInfo = Self(rawValue: 2 << 12)
    /// Each pixel's four bytes are in order.
    public static let byteOrder32Big: CGBitmapInfo = Self(rawValue: 4 << 12)
    /// The same as ``byteOrder32Big``.
    public static let byteOrderDefault: CGBitmapInfo = []

    var alpha: CGImageAlphaInfo? { CGImageAlphaInfo(rawValue: intersection(.alphaInfoMask).rawValue) }
}

/// How colours that a space cannot show are mapped. Here all of them clip.
public enum CGColorRenderingIntent: Int32, Sendable {
    case defaultIntent, absoluteColorimetric, relativeColorimetric, perceptual, saturation
}

extension CGImage {
    /// Copies 8-bit grey or colour pixels, which are taken as sRGB; `nil` for other formats or too few bytes.
    ///
    /// `decode` must be `nil`.
    public convenience init?(
        width: Int, height: Int, bitsPerComponent: Int, bitsPerPixel: Int, bytesPerRow: Int, space: CGColorSpace,
        bitmapInfo: CGBitmapInfo, provider: CGDataProvider, decode: UnsafePointer<CGFloat>?, shouldInterpolate: Bool,
        intent: CGColorRenderingIntent
    ) {
        let bytes: [UInt8] = Array(provider.data ?? Data())
        guard let alpha = bitmapInfo.alpha, alpha != .alphaOnly else { return nil }
        let colorCount: Int = space.numberOfComponents
        let size: Int = colorCount + (alpha == .none ? 0 : 1)
        guard bitsPerComponent == 8, bitsPerPixel == size * 8, decode == nil, width > 0, height > 0,
            bytesPerRow / size >= width,
            bytes.count / bytesPerRow >= height
        else { return nil }
        let isAlphaFirst: Bool = [.premultipliedFirst, .first, .noneSkipFirst].contains(alpha)
        let (isStraight, isOpaque) = (
            [.first, .last].contains(alpha), [.none, .noneSkipFirst, .noneSkipLast].contains(alpha)
        )
        let isReversed: Bool = size == 4 && bitmapInfo.contains(.byteOrder32Little)
        var pixels: [UInt8] = []
        pixels.reserveCapacity(width * height * 4)
        for index in 0..<width * height {
            let start: Int = index / width * bytesPerRow + index % width * size
            func component(_ place: Int) -> Int { Int(bytes[start + (isReversed ? 3 - place : place)]) }
            let opacity: Int = isOpaque ? 255 : component(isAlphaFirst ? 0 : colorCount)
            for channel in 0..<3 {
                let value: Int = component(channel % colorCount + (isAlphaFirst ? 1 : 0))
                pixels.append(UInt8(isStraight ? (value * opacity + 127) / 255 : value))
            }
            pixels.append(UInt8(opacity))
        }
        self.init(
            width: width, height: height, premultipliedPixels: pixels, isGrayMask: isOpaque && colorCount == 1,
            shouldInterpolate: shouldInterpolate)
    }

    /// Where alpha is, which is always last and multiplied in.
    public var alphaInfo: CGImageAlphaInfo { .premultipliedLast }
    /// The layout of a pixel.
    public var bitmapInfo: CGBitmapInfo { CGBitmapInfo(rawValue: alphaInfo.rawValue) }
    /// Always `nil`: the components are as they are stored.
    public var decode: UnsafePointer<CGFloat>? { nil }
    /// Always the default.
    public var renderingIntent: CGColorRenderingIntent { .defaultIntent }
    /// A copy of the pixels.
    public var dataProvider: CGDataProvider? {
        provider.withLock { provider in
            provider = provider ?? CGDataProvider(data: Data(pixels))
            return provider
        }
    }
}
