@_exported import CoreGraphics
import ImageFiles
@_exported import SheenFoundation
import SheenImages
import SheenSupport
import Synchronization

/// How far a file can be read.
public enum CGImageSourceStatus: Int32, Sendable {
    case statusUnexpectedEOF = -5
    case statusInvalidData = -4
    case statusUnknownType = -3
    case statusReadingHeader = -2
    case statusIncomplete = -1
    case statusComplete = 0
}

/// A picture file, which is decoded only when it is asked for pixels.
public final class CGImageSource: Sendable {
    /// `nil` while an incremental source awaits its last bytes.
    fileprivate let state: Mutex<PictureFile?>

    fileprivate init(_ data: Data?) { state = Mutex(data.map(PictureFile.init)) }

    var file: PictureFile { state.withLock { $0 } ?? PictureFile(Data()) }
}

final class PictureFile: Sendable {
    let bytes: [UInt8]
    let format: ImageFormat?
    /// Upright; `nil` if the file is no picture.
    let size: PixelSize?
    let orientation: CGImagePropertyOrientation
    let animation: GIFTiming?
    private let frames: Mutex<[Bitmap]?> = Mutex(nil)

    fileprivate init(_ data: Data) {
        bytes = Array(data)
        format = ImageFormat(data)
        size = format == .svg || format == .pdf ? nil : try? Bitmap.size(ofEncoded: bytes)
        orientation = ImageHeader(data).flatMap { CGImagePropertyOrientation(rawValue: UInt32($0.orientation)) } ?? .up
        animation = format == .gif ? GIFTiming(bytes) : nil
    }

    var count: Int { size == nil ? 0 : max(animation?.delays.count ?? 1, 1) }

    func image(at index: Int, longestSide: Int?, isUpright: Bool) -> CGImage? {
        guard let size, (0..<count).contains(index) else { return nil }
        let scale: Double = longestSide.map { Double($0) / Double(max(size.width, size.height)) } ?? 1
        let fitted = PixelSize(
            width: max(Int((Double(size.width) * scale).rounded()), 1),
            height: max(Int((Double(size.height) * scale).rounded()), 1))
        return Log.warningOnFailure {
            let wanted: PixelSize? = scale < 1 ? fitted : nil
            let upright: Bitmap = try index == 0 ? Bitmap(decoding: bytes, size: wanted) : frame(index, size: wanted)
            let bitmap: Bitmap = (isUpright ? upright : upright.asStored(with: orientation)).converted(
                to: .premultiplied)
            return CGImage(width: bitmap.width, height: bitmap.height, premultipliedPixels: bitmap.bytes)
        }
    }

    /// Each frame is drawn over those before it, so all are decoded together.
    private func frame(_ index: Int, size: PixelSize?) throws -> Bitmap {
        let frame: Bitmap = try frames.withLock { frames in
            let all: [Bitmap] = try frames ?? Bitmap.frames(ofAnimation: bytes, count: count)
            frames = all
            return all[index]
        }
        return try size.map { try Bitmap(decoding: frame.encodedAsPNG(), size: $0) } ?? frame
    }
}

/// A source for the bytes of a file.
public func CGImageSourceCreateWithData(_ data: CFData, _ options: CFDictionary?) -> CGImageSource? {
    CGImageSource(data)
}

/// A source for a provider's bytes.
public func CGImageSourceCreateWithDataProvider(_ provider: CGDataProvider, _ options: CFDictionary?) -> CGImageSource?
{ provider.data.map(CGImageSource.init) }

/// A source for a file; `nil` if it cannot be read.
public func CGImageSourceCreateWithURL(_ url: CFURL, _ options: CFDictionary?) -> CGImageSource? {
    (try? Data(contentsOf: url)).map(CGImageSource.init)
}

/// A source whose bytes come later. It has no picture until the last of them do.
public func CGImageSourceCreateIncremental(_ options: CFDictionary?) -> CGImageSource { CGImageSource(nil) }

/// Gives an incremental source all the bytes that there are so far.
public func CGImageSourceUpdateData(_ source: CGImageSource, _ data: CFData, _ final: Bool) {
    if final { source.state.withLock { $0 = PictureFile(data) } }
}

/// The frames of a GIF, 1 for any other picture, and 0 for what is none.
public func CGImageSourceGetCount(_ source: CGImageSource) -> Int { source.file.count }

/// The index of the picture to show.
public func CGImageSourceGetPrimaryImageIndex(_ source: CGImageSource) -> Int { 0 }

/// Whether the file is a picture.
public func CGImageSourceGetStatus(_ source: CGImageSource) -> CGImageSourceStatus {
    source.state.withLock { $0.map { $0.size == nil ? .statusInvalidData : .statusComplete } } ?? .statusIncomplete
}

/// The identifier of the file's type.
public func CGImageSourceGetType(_ source: CGImageSource) -> CFString? { source.file.format?.typeIdentifier }

/// A picture as it is stored, which its orientation may say to turn.
public func CGImageSourceCreateImageAtIndex(_ source: CGImageSource, _ index: Int, _ options: CFDictionary?) -> CGImage?
{ source.file.image(at: index, longestSide: nil, isUpright: false) }

/// A picture that is decoded at no more than `kCGImageSourceThumbnailMaxPixelSize`.
public func CGImageSourceCreateThumbnailAtIndex(_ source: CGImageSource, _ index: Int, _ options: CFDictionary?)
    -> CGImage?
{
    let side: Int? = number(options?[kCGImageSourceThumbnailMaxPixelSize]).flatMap { $0 >= 1 ? Int(min($0, 1e6)) : nil }
    return source.file.image(
        at: index, longestSide: side, isUpright: number(options?[kCGImageSourceCreateThumbnailWithTransform]) == 1)
}

/// An option in any of the types that Apple's bridging would make a number of.
func number(_ value: Any?) -> Double? {
    switch value {
    case let flag as Bool: flag ? 1 : 0
    case let integer as any BinaryInteger: Double(integer)
    case let real as any BinaryFloatingPoint: Double(real)
    default: (value as? NSNumber)?.doubleValue
    }
}

extension ImageFormat {
    var typeIdentifier: String? {
        [
            .png: "public.png", .jpeg: "public.jpeg", .gif: "com.compuserve.gif", .webp: "org.webmproject.webp",
            .heif: "public.heic",
        ][self]
    }
}
