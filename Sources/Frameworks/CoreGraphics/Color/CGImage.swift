import Synchronization

/// A picture that never changes: rows of premultiplied 8-bit sRGB red, green, blue and alpha, from the top.
public final class CGImage: Hashable, Sendable {
    /// The width in pixels.
    public let width: Int
    /// The height in pixels.
    public let height: Int
    /// Whether it is smoothed when it is scaled.
    public let shouldInterpolate: Bool
    package let pixels: [UInt8]
    /// Whether it was made from grey levels with no alpha, which are then what it masks by.
    let isGrayMask: Bool
    /// Kept once it is made, since apps go on reading its bytes for as long as they hold the image.
    let provider: Mutex<CGDataProvider?> = Mutex(nil)

    package convenience init(width: Int, height: Int, premultipliedPixels pixels: [UInt8]) {
        self.init(width: width, height: height, premultipliedPixels: pixels, isGrayMask: false)
    }

    init(width: Int, height: Int, premultipliedPixels pixels: [UInt8], isGrayMask: Bool, shouldInterpolate: Bool = true)
    {
        precondition(width >= 0 && height >= 0 && pixels.count == width * height * 4, "four bytes for each pixel")
        (self.width, self.height, self.pixels, self.isGrayMask) = (width, height, pixels, isGrayMask)
        self.shouldInterpolate = shouldInterpolate
    }

    /// The bits in each of red, green, blue and alpha.
    public var bitsPerComponent: Int { 8 }
    /// The bits in a pixel.
    public var bitsPerPixel: Int { 32 }
    /// The bytes in a row.
    public var bytesPerRow: Int { width * 4 }
    /// The pixels' colour space.
    public var colorSpace: CGColorSpace? { .standard }

    /// The same picture.
    public func copy() -> CGImage? { self }

    /// The pixels that `rect` touches, or `nil` when it touches none.
    public func cropping(to rect: CGRect) -> CGImage? {
        guard rect.corners.allSatisfy(\.isFinite) else { return nil }
        let area = rect.intersection(CGRect(x: 0, y: 0, width: width, height: height)).integral
        guard !area.isEmpty else { return nil }
        var cropped: [UInt8] = []
        for row in Int(area.minY)..<Int(area.maxY) {
            let start: Int = row * bytesPerRow + Int(area.minX) * 4
            cropped += pixels[start..<start + Int(area.width) * 4]
        }
        return CGImage(
            width: Int(area.width), height: Int(area.height), premultipliedPixels: cropped, isGrayMask: isGrayMask,
            shouldInterpolate: shouldInterpolate)
    }

    /// Whether two pictures are the same object.
    public static func == (left: CGImage, right: CGImage) -> Bool { left === right }

    /// Hashes the object's identity.
    public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
