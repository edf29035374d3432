import CoreGraphics
import Testing

struct ImageTests {
    private func pixels(_ bytes: [UInt8], _ alpha: CGImageAlphaInfo, order: CGBitmapInfo = [], height: Int = 1)
        -> [UInt8]?
    {
        CGDataProvider(data: Data(bytes) as CFData).flatMap {
            CGImage(
                width: 1, height: height, bitsPerComponent: 8, bitsPerPixel: bytes.count * 8, bytesPerRow: bytes.count,
                space: bytes.count > 2 ? CGColorSpaceCreateDeviceRGB() : CGColorSpaceCreateDeviceGray(),
                bitmapInfo: [CGBitmapInfo(rawValue: alpha.rawValue), order], provider: $0, decode: nil,
                shouldInterpolate: true,
                intent: .defaultIntent)
        }?.pixels
    }

    @Test func layoutsBecomePremultipliedRGBA() {
        #expect(pixels([3, 2, 1, 9], .premultipliedFirst, order: .byteOrder32Little) == [1, 2, 3, 9])
        #expect(pixels([255, 100, 0, 51], .last) == [51, 20, 0, 51])
        #expect(pixels([0, 1, 2, 3], .noneSkipFirst) == [1, 2, 3, 255])
        #expect(pixels([7], .none) == [7, 7, 7, 255])
        #expect(pixels([7], .none, height: .max) == nil)
    }

    @Test func theReddestP3IsClippedInSRGB() throws {
        let wide = try #require(CGColorSpace(name: CGColorSpace.displayP3))
        let red = CGColor(colorSpace: wide, components: [1, 0, 0, 1])
        #expect(
            red?.converted(to: CGColorSpaceCreateDeviceRGB(), intent: .perceptual, options: nil)?.components == [
                1, 0, 0, 1,
            ])
    }
}
