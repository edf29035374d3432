import ImageIO
import Testing

struct ImageIOTests {
    private let media: Media

    init() throws { media = try Media() }

    @Test func aGIFHasFramesAndDelays() throws {
        let source = try #require(
            CGImageSourceCreateWithURL(media.make("clip.gif", from: Media.clip, options: ["-loop", "3"]), nil))
        #expect(CGImageSourceGetCount(source) == 15 && CGImageSourceGetType(source) == "com.compuserve.gif")
        #expect(
            [0, 4, 5, 14, 15].map { CGImageSourceCreateImageAtIndex(source, $0, nil)?.color(x: 8, y: 8) } == [
                "r", "r", "g", "b", nil,
            ])
        let frame = CGImageSourceCopyPropertiesAtIndex(source, 2, nil) as? [CFString: Any]
        #expect(
            (frame?[kCGImagePropertyGIFDictionary] as? [CFString: Any])?[kCGImagePropertyGIFDelayTime] as? Double == 0.1
        )
        #expect(
            (CGImageSourceCopyProperties(source, nil)?[kCGImagePropertyGIFDictionary] as? [CFString: Any])?[
                kCGImagePropertyGIFLoopCount] as? Int == 3)
    }

    @Test(arguments: 1...8) func onlyATransformTurnsAPicture(orientation: UInt8) throws {
        // Its top left quarter is red.
        let picture =
            "color=white:64x32,format=gbrp,geq=r=255:g='255*max(gte(X,32),gte(Y,16))':b='255*max(gte(X,32),gte(Y,16))'"
        var file = try Data(
            contentsOf: media.make("picture.jpg", from: picture, options: ["-frames:v", "1", "-q:v", "1"]))
        let entry: [UInt8] = [0, 0, 0, 8, 0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0]
        file.insert(contentsOf: [0xFF, 0xE1, 0, 34] + Array("Exif\0\0MM\0*".utf8) + entry, at: 2)
        let source = try #require(CGImageSourceCreateWithData(file, nil))
        let stored = try #require(CGImageSourceCreateImageAtIndex(source, 0, nil))
        #expect(stored.width == 64 && stored.color(x: 4, y: 4) == "r")
        #expect(CGImageSourceCopyPropertiesAtIndex(source, 0, nil)?[kCGImagePropertyPixelWidth] as? Int == 64)
        let options =
            [kCGImageSourceThumbnailMaxPixelSize: CGFloat(16), kCGImageSourceCreateThumbnailWithTransform: true]
            as CFDictionary
        #expect(CGImageSourceCreateThumbnailAtIndex(source, 0, options)?.width == (orientation < 5 ? 16 : 8))
    }

    @Test func aWrittenPictureIsReadBack() throws {
        let data = NSMutableData()
        let destination = try #require(CGImageDestinationCreateWithData(data as CFMutableData, "public.png", 1, nil))
        CGImageDestinationAddImage(
            destination, CGImage(width: 1, height: 1, premultipliedPixels: [0, 255, 0, 255]), nil)
        #expect(CGImageDestinationFinalize(destination))
        let source = try #require(CGImageSourceCreateWithData(Data(referencing: data), nil))
        #expect(CGImageSourceCreateImageAtIndex(source, 0, nil)?.color(x: 0, y: 0) == "g")
        #expect(CGImageSourceCreateWithData(Data("text".utf8), nil).map(CGImageSourceGetCount) == 0)

        let incremental = CGImageSourceCreateIncremental(nil)
        CGImageSourceUpdateData(incremental, Data(referencing: data).prefix(20), false)
        #expect(CGImageSourceGetStatus(incremental) == .statusIncomplete)
        CGImageSourceUpdateData(incremental, Data(referencing: data), true)
        #expect(CGImageSourceCreateImageAtIndex(incremental, 0, nil)?.color(x: 0, y: 0) == "g")
    }
}
