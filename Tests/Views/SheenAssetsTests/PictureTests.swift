import CoreGraphics
import SheenAssets
import SheenDisplay
import Testing

/// The beginnings of image files, up to their sizes.
enum Header {
    static func png(width: UInt8, height: UInt8 = 1) -> Data {
        let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 13, 10, 26, 10, 0, 0, 0, 13, 0x49, 0x48, 0x44, 0x52]
        return Data(signature + [0, 0, 0, width, 0, 0, 0, height])
    }

    /// 300 wide and 2 high before it is turned.
    static func jpeg(orientation: UInt8, isBigEndian: Bool) -> Data {
        let big: [UInt8] = [0x4D, 0x4D, 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0]
        let little: [UInt8] = [0x49, 0x49, 42, 0, 8, 0, 0, 0, 1, 0, 0x12, 1, 3, 0, 1, 0, 0, 0, orientation, 0, 0, 0]
        var bytes: [UInt8] = [0xFF, 0xD8, 0xFF, 0xE1, 0, 30, 0x45, 0x78, 0x69, 0x66, 0, 0]
        bytes += isBigEndian ? big : little
        bytes += [0xFF, 0xC4, 0, 2, 0xFF, 0xFF, 0xC2, 0, 11, 8, 0, 2, 1, 44]
        return Data(bytes)
    }
}

struct PictureTests {
    @Test(
        arguments: [
            (Header.png(width: 7, height: 9), 7, 9), (Data("GIF89a".utf8) + Data([1, 1, 5, 0]), 257, 5),
            (Header.jpeg(orientation: 3, isBigEndian: true), 300, 2),
            (Header.jpeg(orientation: 6, isBigEndian: true), 2, 300),
            (Header.jpeg(orientation: 8, isBigEndian: false), 2, 300),
        ] as [(Data, Int, Int)])
    func headersGiveSizes(data: Data, width: Int, height: Int) {
        #expect((try? Picture(data: data))?.size == CGSize(width: width, height: height))
        #expect((try? Picture(data: (Data([0]) + data).dropFirst()))?.size == CGSize(width: width, height: height))
        for length in 0..<data.count { #expect((try? Picture(data: data.prefix(length))) == nil) }
    }

    @Test(arguments: [
        ("width='30px' height='1in'", 30, 96), ("viewBox='5 5 40 20' width='100%'", 40, 20),
        ("viewBox='0 0 40 20' height='10'", 20, 10),
    ])
    func svgSizes(attributes: String, width: Int, height: Int) {
        let data = Data("<?xml version='1.0'?>\n<svg \(attributes)></svg>".utf8)
        #expect((try? Picture(data: data))?.size == CGSize(width: width, height: height))
    }

    @Test func otherFilesAreNotPictures() {
        #expect((try? Picture(data: Header.png(width: 0))) == nil)
        #expect((try? Picture(data: Data("<html width='1' height='1'>".utf8))) == nil)
        #expect((try? Picture(path: "/no/such/file.png")) == nil)
    }
}
