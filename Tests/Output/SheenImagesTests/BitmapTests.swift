import SheenImages
import SheenSupport
import Testing

struct BitmapTests {
    @Test func decodesEveryKindOfPNGAndGIF() throws {
        let cases: [(file: [UInt8], pixels: [UInt8])] = [
            (Samples.palette, [255, 0, 0, 255, 0, 0, 255, 128]),
            (Samples.grey, [16, 16, 16, 255, 240, 240, 240, 255]),
            (Samples.sixteenBit, [255, 0, 0, 255, 64, 128, 192, 255]),
            (Samples.interlaced, [1, 2, 3, 255, 4, 5, 6, 255]),
            (Samples.gif, [255, 0, 0, 255, 0, 255, 0, 255]),
        ]
        for (file, pixels) in cases {
            #expect(try Bitmap(decoding: file).bytes == pixels)
            #expect(try Bitmap.size(ofEncoded: file).description == "2x1")
        }
    }

    @Test func turnsAJPEGUpright() throws {
        let bitmap = try Bitmap(decoding: Samples.turnedJPEG)
        #expect(bitmap.size.description == "8x16")
        #expect(bitmap[4, 2].x < 8)
        #expect(bitmap[4, 13].x > 247)
        #expect(try Bitmap.size(ofEncoded: Samples.turnedJPEG) == bitmap.size)
        let small = PixelSize(width: 4, height: 8)
        #expect(try Bitmap(decoding: Samples.turnedJPEG, size: small).size == small)
    }

    @Test func drawsAnSVGAtTheWantedSize() throws {
        let text = #"<svg xmlns="http://www.w3.org/2000/svg" width="2" height="1" viewBox="0 0 2 1">"#
        let svg = Array((text + #"<rect width="1" height="1" fill="red"/></svg>"#).utf8)
        let bitmap = try Bitmap(decoding: svg, size: PixelSize(width: 40, height: 20))
        #expect(bitmap[19, 10] == SIMD4(255, 0, 0, 255))
        #expect(bitmap[20, 10].w == 0)
        #expect(try Bitmap.size(ofEncoded: svg).description == "2x1")
    }

    @Test func convertsAlpha() {
        let straight = Bitmap(width: 1, height: 1, fill: SIMD4(255, 100, 0, 51))
        let premultiplied = straight.converted(to: .premultiplied)
        #expect(premultiplied.bytes == [51, 20, 0, 51])
        #expect(premultiplied.converted(to: .straight) == straight)
        let glowing = Bitmap(width: 2, height: 1, alpha: .premultiplied, bytes: [90, 0, 0, 50, 9, 9, 9, 0])
        #expect(glowing.converted(to: .straight).bytes == [255, 0, 0, 50, 0, 0, 0, 0])
    }

    @Test func writesAPNGWithStraightAlpha() throws {
        let folder = try TemporaryFolder()
        let path = folder.path + "/é a.png"
        try Bitmap(width: 3, height: 2, alpha: .premultiplied, fill: SIMD4(51, 20, 0, 51)).writePNG(to: path)
        #expect(try Bitmap(contentsOfFile: path) == Bitmap(width: 3, height: 2, fill: SIMD4(255, 100, 0, 51)))
    }

    @Test func saysWhatIsWrongWithAFile() {
        var damaged = Samples.grey
        damaged[20] = 0xFF
        let cases: [(file: [UInt8], message: String)] = [
            ([], "it is empty"),
            (Array("plain words".utf8), "format"),
            (Samples.grey.dropLast(20), "cut short"),
            (Samples.turnedJPEG.dropLast(6), "cut short"),
            (Samples.huge, "60000x60000 pixels is outside the limits"),
            (damaged, "cannot decode the image"),
            (Array("<svg".utf8), "cannot decode the image"),
        ]
        for (file, message) in cases {
            let error = #expect(throws: SheenError.self) { try Bitmap(decoding: file) }
            #expect(error?.description.contains(message) == true)
        }
    }
}
