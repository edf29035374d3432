import Foundation
import ImageFiles
import SheenImages
import SheenSupport
import Testing

struct FormatTests {
    /// Display P3's (180, 100, 60), by the matrix in CSS Color 4.
    private static let converted: SIMD4<UInt8> = [193, 95, 49, 255]

    private func isNear(_ pixel: SIMD4<UInt8>, _ wanted: SIMD4<UInt8>, within tolerance: Int = 3) -> Bool {
        (0..<4).allSatisfy { abs(Int(pixel[$0]) - Int(wanted[$0])) <= tolerance }
    }

    @Test(arguments: [Samples.wideTurnedPNG, Samples.wideTurnedJPEG, Samples.wideTurnedWebP])
    func picturesAreTurnedAndConverted(file: [UInt8]) throws {
        let bitmap = try Bitmap(decoding: file)
        #expect(try bitmap.size.description == "16x32" && Bitmap.size(ofEncoded: file) == bitmap.size)
        #expect(isNear(bitmap[8, 4], Self.converted) && isNear(bitmap[8, 28], [255, 255, 255, 255]))
        #expect(isNear(try Bitmap(decoding: file, keepsValues: true)[8, 4], [180, 100, 60, 255]))
        let small = try Bitmap(decoding: file, size: PixelSize(width: 4, height: 8))
        #expect(small.size.description == "4x8" && isNear(small[2, 1], Self.converted))
    }

    @Test func decodesHEIC() throws {
        let bitmap = try Bitmap(decoding: Samples.wideHEIC)
        #expect(try bitmap.size.description == "32x16" && Bitmap.size(ofEncoded: Samples.wideHEIC) == bitmap.size)
        #expect(isNear(bitmap[4, 8], Self.converted))
    }

    @Test(arguments: [Samples.lossyWebP, Samples.losslessWebP]) func decodesSimpleWebP(file: [UInt8]) throws {
        #expect(try Bitmap.size(ofEncoded: file).description == "32x16")
        #expect(isNear(try Bitmap(decoding: file)[4, 8], [180, 100, 60, 255]))
    }

    /// sRGB encodes the light 128/255 as 188.
    @Test func convertsGreyAndKeepsAlpha() throws {
        #expect(isNear(try Bitmap(decoding: Samples.linearGrey)[0, 0], [188, 188, 188, 100], within: 1))
    }

    @Test func aDamagedProfileLeavesTheColoursAlone() throws {
        var file = Data(Samples.wideTurnedWebP)
        file[try #require(file.range(of: Data("acsp".utf8))).lowerBound] = 0
        var pixel = SIMD4<UInt8>()
        let warnings = try Log.recording { pixel = try Bitmap(decoding: Array(file))[8, 4] }
        #expect(pixel == [180, 100, 60, 255])
        #expect(warnings == ["the colours of the image may be off: its colour profile is damaged"])
    }

    @Test(arguments: [Samples.wideTurnedWebP, Samples.lossyWebP, Samples.wideHEIC])
    func aFileThatIsCutShortIsAnError(file: [UInt8]) {
        for length in [12, 30, file.count / 2] {
            #expect(throws: SheenError.self) { try Bitmap(decoding: Array(file.prefix(length))) }
        }
    }

    /// A page of 10.5 by 4 points: yellow up to x = 6, multiplied by cyan from x = 4.
    private static let pdf: String = """
        %PDF-1.4
        1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
        2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
        3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 10.5 4]/Contents 4 0 R
        /Resources<</ExtGState<</M<</BM/Multiply>>>>>>>> endobj
        4 0 obj <</Length 53>> stream
        1 1 0 rg 0 0 6 4 re f /M gs 0 1 1 rg 4 0 4 4 re f
        endstream endobj
        trailer <</Root 1 0 R>>
        """

    @Test func aPDFIsSharpAtAnySizeAndKeepsItsBlendModes() throws {
        let bitmap = try Bitmap(decoding: Array(Self.pdf.utf8), size: PixelSize(width: 210, height: 80))
        #expect([bitmap[0, 0], bitmap[79, 79]] == [[255, 255, 0, 255], [255, 255, 0, 255]])
        #expect([bitmap[80, 40], bitmap[159, 40]] == [[0, 255, 0, 255], [0, 255, 255, 255]])
        #expect(bitmap[160, 40].w == 0)
    }

    @Test func imageSetsAreConvertedAhead() throws {
        let folder = try TemporaryFolder()
        let path = try folder.write(Self.pdf, to: "A.xcassets/A.imageset/a.PDF")
        let broken = try folder.write("%PDF-1.4", to: "A.xcassets/B.imageset/b.pdf")
        try folder.write(Self.pdf, to: "Manual.pdf")
        let problems = PDFPicture.convertImageSets(under: folder.path)
        #expect(problems.count == 1 && problems[0].hasPrefix("cannot draw '\(broken)': pdftocairo cannot read it: "))

        let results = try FileManager.default.subpathsOfDirectory(atPath: folder.path).filter { $0.hasSuffix(".svg") }
        try #require(results.count == 1)
        try folder.write("kept", to: results[0])
        #expect(try PDFPicture.svg(of: Data(Self.pdf.utf8), keptFor: path) == Data("kept".utf8))
    }
}
