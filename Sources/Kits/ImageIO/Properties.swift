import SheenImages

/// The options for reading. A thumbnail is always made from the picture itself, and nothing is cached.
public let kCGImageSourceThumbnailMaxPixelSize: CFString = "kCGImageSourceThumbnailMaxPixelSize"
public let kCGImageSourceCreateThumbnailWithTransform: CFString = "kCGImageSourceCreateThumbnailWithTransform"
public let kCGImageSourceCreateThumbnailFromImageAlways: CFString = "kCGImageSourceCreateThumbnailFromImageAlways"
public let kCGImageSourceCreateThumbnailFromImageIfAbsent: CFString = "kCGImageSourceCreateThumbnailFromImageIfAbsent"
public let kCGImageSourceShouldCache: CFString = "kCGImageSourceShouldCache"
public let kCGImageSourceShouldCacheImmediately: CFString = "kCGImageSourceShouldCacheImmediately"
public let kCGImageSourceShouldAllowFloat: CFString = "kCGImageSourceShouldAllowFloat"
public let kCGImageSourceTypeIdentifierHint: CFString = "kCGImageSourceTypeIdentifierHint"

/// The properties that are reported.
public let kCGImagePropertyFileSize: CFString = "FileSize"
public let kCGImagePropertyPixelWidth: CFString = "PixelWidth"
public let kCGImagePropertyPixelHeight: CFString = "PixelHeight"
public let kCGImagePropertyOrientation: CFString = "Orientation"
public let kCGImagePropertyGIFDictionary: CFString = "{GIF}"
public let kCGImagePropertyGIFLoopCount: CFString = "LoopCount"
public let kCGImagePropertyGIFDelayTime: CFString = "DelayTime"
public let kCGImagePropertyGIFUnclampedDelayTime: CFString = "UnclampedDelayTime"

/// The properties that are never reported.
public let kCGImagePropertyJFIFDictionary: CFString = "{JFIF}"
public let kCGImagePropertyJFIFIsProgressive: CFString = "IsProgressive"
public let kCGImagePropertyExifDictionary: CFString = "{Exif}"
public let kCGImagePropertyTIFFDictionary: CFString = "{TIFF}"
public let kCGImagePropertyGPSDictionary: CFString = "{GPS}"

/// The file's size, and how often a GIF repeats.
public func CGImageSourceCopyProperties(_ source: CGImageSource, _ options: CFDictionary?) -> CFDictionary? {
    var properties: CFDictionary = [kCGImagePropertyFileSize: NSNumber(value: source.file.bytes.count)]
    properties[kCGImagePropertyGIFDictionary] = source.file.animation.map {
        [kCGImagePropertyGIFLoopCount: NSNumber(value: $0.loopCount)]
    }
    return properties
}

/// A picture's size as it is stored, its orientation, and how long a GIF shows it.
public func CGImageSourceCopyPropertiesAtIndex(_ source: CGImageSource, _ index: Int, _ options: CFDictionary?)
    -> CFDictionary?
{
    guard let size = source.file.size, (0..<source.file.count).contains(index) else { return nil }
    var properties: CFDictionary = [
        kCGImagePropertyPixelWidth: NSNumber(value: source.file.orientation.isSideways ? size.height : size.width),
        kCGImagePropertyPixelHeight: NSNumber(value: source.file.orientation.isSideways ? size.width : size.height),
        kCGImagePropertyOrientation: NSNumber(value: source.file.orientation.rawValue),
    ]
    if let delay = source.file.animation?.delays.dropFirst(index).first {
        properties[kCGImagePropertyGIFDictionary] = [
            kCGImagePropertyGIFUnclampedDelayTime: NSNumber(value: delay),
            kCGImagePropertyGIFDelayTime: NSNumber(value: delay <= 0.05 ? 0.1 : delay),
        ]
    }
    return properties
}

/// How a stored picture must be turned, as EXIF numbers it.
public enum CGImagePropertyOrientation: UInt32, Sendable {
    case up = 1
    case upMirrored, down, downMirrored, leftMirrored, right, rightMirrored, left

    var isSideways: Bool { rawValue >= 5 }
}

extension Bitmap {
    /// Undoes the turn that decoding has made.
    func asStored(with orientation: CGImagePropertyOrientation) -> Bitmap {
        guard orientation != .up else { return self }
        let flipsX: Bool = [.upMirrored, .down, .right, .rightMirrored].contains(orientation)
        let flipsY: Bool = [.down, .downMirrored, .rightMirrored, .left].contains(orientation)
        let isSideways: Bool = orientation.isSideways
        var stored: [UInt8] = bytes
        stored.withUnsafeMutableBytes { stored in
            bytes.withUnsafeBytes { upright in
                for y in 0..<height {
                    for x in 0..<width {
                        let across: Int = flipsX ? width - 1 - x : x
                        let down: Int = flipsY ? height - 1 - y : y
                        let place: Int = isSideways ? across * height + down : down * width + across
                        stored.storeBytes(
                            of: upright.loadUnaligned(fromByteOffset: (y * width + x) * 4, as: UInt32.self),
                            toByteOffset: place * 4, as: UInt32.self)
                    }
                }
            }
        }
        return Bitmap(
            width: isSideways ? height : width, height: isSideways ? width : height, alpha: alpha, bytes: stored)
    }
}
