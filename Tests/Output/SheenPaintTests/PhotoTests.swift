import CoreGraphics
import Metal
import SheenDisplay
import SheenImages
import SheenPaint
import Testing

@MainActor
struct PhotoTests {
    /// Red above blue, of 1,280 by 800 pixels.
    private static let file: Result<Data, any Error> = Result {
        let halves = [SIMD4<UInt8>(255, 0, 0, 255), [0, 0, 255, 255]].map { Bitmap(width: 1280, height: 400, fill: $0) }
        let whole = Bitmap(width: 1280, height: 800, alpha: .straight, bytes: halves[0].bytes + halves[1].bytes)
        return Data(try whole.encodedAsJPEG(quality: 90))
    }

    private func photo() throws -> Picture {
        Picture(.encoded(try Self.file.get()), size: CGSize(width: 1280, height: 800))
    }

    private func view(_ picture: Picture, width: CGFloat = 80) -> DisplayItem {
        DisplayItem(DisplayNode(id: 1, .image(ImageDrawing(picture, in: frame(0, 0, width, width * 5 / 8)))))
    }

    @Test func aThumbnailIsDecodedAtTheSizeThatItIsShownAt() throws {
        let painter = try Painter(device: requireSystemDefaultDevice())
        let image = try painter.image(
            of: view(photo()), size: CGSize(width: 80, height: 50), scale: 1, background: .clear)
        let pixels = Pixels(width: 80, bytes: image.pixels)
        pixels.expect(40, 22, is: [255, 0, 0, 255], within: 3)
        pixels.expect(40, 27, is: [0, 0, 255, 255], within: 3)
        #expect(painter.statistics.pictureBytes == 80 * 50 * 4)
    }

    @Test func aWindowWaitsForAPhotoOnlyWhereItWouldBlink() async throws {
        let painter = try Painter(device: requireSystemDefaultDevice())
        let target = try makeTarget(width: 16, height: 16)
        let (arrivals, arrive) = AsyncStream<Void>.makeStream()
        painter.decodePhotosInBackground { arrive.yield() }
        func red(_ item: DisplayItem) -> Int {
            painter.paint(item, background: .clear, scale: 1, into: target)
            return target.pixels[8, 8][0]
        }
        let first = try photo()
        let thumbnail = view(first).with(.blur(radius: 1, isOpaque: true))
        #expect(red(thumbnail) == 0)
        for await _ in arrivals { break }
        #expect(red(thumbnail) > 250)
        #expect(red(view(first, width: 300)) > 250)
        #expect(try red(view(photo())) > 250)
    }

    @Test func aPhotosArrivalRepaintsOnlyItsPlace() async throws {
        let painter = try Painter(device: requireSystemDefaultDevice())
        let target = try makeTarget(width: 200, height: 200)
        let (arrivals, arrive) = AsyncStream<Void>.makeStream()
        painter.decodePhotosInBackground { arrive.yield() }
        let page = DisplayItem(DisplayNode(.group([try view(photo())])), at: CGPoint(x: 100, y: 100))
        painter.paint(page, background: .clear, scale: 1, into: target)
        for await _ in arrivals { break }
        painter.paint(page, background: .clear, scale: 1, into: target)
        #expect(target.pixels[140, 110][0] > 250 && painter.statistics.repaintedPixels < 2 * 80 * 50)
    }
}
