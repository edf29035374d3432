import SheenTesting
import SheenViews
import Testing
import UIKit

private func swatch(_ color: UIColor) -> UIImage {
    let size = CGSize(width: 10, height: 10)
    return UIGraphicsImageRenderer(size: size).image { context in
        color.setFill()
        context.fill(CGRect(origin: .zero, size: size))
    }
}

@MainActor
struct ImageViewTests {
    private func colors(of host: TestHost, everySecond count: Int) throws -> [[Int]] {
        host.advance(by: 0.5)
        return try (0..<count).map { _ in
            defer { host.advance(by: 1) }
            return try host.color(200, 150)
        }
    }

    @Test func animationImagesPlayAndGiveWayToTheImage() throws {
        let view = UIImageView(image: swatch(.white))
        let host = TestHost(Shown(view: view).frame(width: 400, height: 300).background(.black))
        view.animationImages = [swatch(.red), swatch(.blue)]
        view.animationDuration = 2
        view.animationRepeatCount = 2
        view.startAnimating()
        #expect(view.isAnimating)
        #expect(try colors(of: host, everySecond: 5) == [red, blue, red, blue, white])
        #expect(!view.isAnimating && host.isIdle)
    }

    @Test func anAnimatedImagePlaysByItself() throws {
        let view = UIImageView()
        let host = TestHost(showing: view)
        view.image = .animatedImage(with: [swatch(.red), swatch(.blue)], duration: 2)
        #expect(try colors(of: host, everySecond: 3) == [red, blue, red])
    }

    @Test func aDerivedImageKeepsTheOtherOptions() {
        let insets = UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4)
        let image = swatch(.red).withAlignmentRectInsets(insets).withRenderingMode(.alwaysTemplate)
        #expect(UIImageView(image: image).intrinsicContentSize == CGSize(width: 4, height: 6))
        #expect(image.imageFlippedForRightToLeftLayoutDirection().renderingMode == .alwaysTemplate)
    }

    @Test func aLabelShowsAnAttachment() throws {
        let attachment = NSTextAttachment(image: swatch(.red))
        attachment.bounds = CGRect(x: 0, y: 0, width: 60, height: 60)
        let (parent, label) = (UIView(), UILabel())
        label.attributedText = NSAttributedString(attachment: attachment)
        parent.add(label, 0, 0, 100, 70)
        #expect(try TestHost(showing: parent).color(30, 30) == red)
    }

    @Test func descriptorsDeriveFonts() throws {
        let plain = UIFont.systemFont(ofSize: 12).fontDescriptor
        let bold = try #require(plain.withSymbolicTraits(.traitBold))
        #expect(UIFont(descriptor: bold, size: 20) == .boldSystemFont(ofSize: 20))
        let fixed = try #require(plain.withDesign(.monospaced))
        #expect(UIFont(descriptor: fixed, size: 0) == .monospacedSystemFont(ofSize: 12, weight: .regular))
        #expect(fixed.symbolicTraits == .traitMonoSpace)
    }

    @Test(arguments: [1, 10]) func pixelsCanBeReadThroughAPointer(side: CGFloat) throws {
        let image = try #require(swatch(.blue).preparingThumbnail(of: CGSize(width: side, height: side))?.cgImage)
        let bytes: UnsafePointer<UInt8> = CFDataGetBytePtr(image.dataProvider?.data)
        let count = CFDataGetLength(image.dataProvider?.data)
        #expect(count == Int(4 * side * side))
        #expect(Array(UnsafeBufferPointer(start: bytes, count: count).suffix(4)) == [0, 0, 255, 255])
        withExtendedLifetime(image) {}
    }

    @Test func theLayersContentsAndTheImageReplaceEachOther() throws {
        let view = UIImageView(image: swatch(.red))
        let host = TestHost(Shown(view: view).frame(width: 400, height: 300))
        view.layer.contents = swatch(.blue).cgImage
        #expect(try host.color(200, 150) == blue)
        view.image = swatch(.red)
        #expect(try host.color(200, 150) == red)
    }
}
