import SheenSupport
import SheenTesting
import SheenViews
import Testing
import UIKit

@MainActor
struct SystemTests {
    /// The sizes are those in Apple's Human Interface Guidelines.
    @Test(arguments: [
        (UIContentSizeCategory.extraSmall, 14.0), (.large, 17), (.extraExtraExtraLarge, 23),
        (.accessibilityExtraExtraExtraLarge, 53),
    ])
    func preferredFontsFollowTheSizeOfText(category: UIContentSizeCategory, size: CGFloat) {
        let traits = UITraitCollection(preferredContentSizeCategory: category)
        #expect(isNear(UIFont.preferredFont(forTextStyle: .body, compatibleWith: traits).pointSize, size))
        let limited = UIFontMetrics.default.scaledFont(
            for: .systemFont(ofSize: 17), maximumPointSize: 20, compatibleWith: traits)
        #expect(isNear(limited.pointSize, min(size, 20)))
    }

    @Test func aViewTakesItsSizeOfTextFromSwiftUI() {
        let view = UIView()
        withExtendedLifetime(TestHost(Shown(view: view).dynamicTypeSize(.accessibility1))) {
            #expect(view.traitCollection.preferredContentSizeCategory == .accessibilityMedium)
        }
    }

    @Test func anotherProgramsTextReplacesTheAppsItems() {
        let (host, board) = (TestHost(showing: UIView()), UIPasteboard.general)
        board.items = [["public.url": "https://example.com", "com.example.note": Data([1])]]
        let count = board.changeCount
        #expect(
            host.clipboard == "https://example.com" && board.data(forPasteboardType: "com.example.note") == Data([1]))
        host.clipboard = "other"
        #expect(board.strings == ["other"] && board.value(forPasteboardType: "com.example.note") == nil)
        #expect(board.changeCount == count + 1)
    }

    @Test func aColourIsArchivedWithBothAppearances() throws {
        let color = UIColor { $0.userInterfaceStyle == .dark ? .blue : .red }
        let data = try NSKeyedArchiver.archivedData(withRootObject: color, requiringSecureCoding: true)
        let read = try #require(try NSKeyedUnarchiver.unarchivedObject(ofClass: UIColor.self, from: data))
        #expect(read.resolvedColor(with: UITraitCollection(userInterfaceStyle: .light)) == .red)
        #expect(read.resolvedColor(with: UITraitCollection(userInterfaceStyle: .dark)) == .blue)
    }

    @Test func aStringWrapsOnlyWhenAskedTo() {
        let (text, limit) = ("one two three four five six", CGSize(width: 80, height: CGFloat.greatestFiniteMagnitude))
        let font: [NSAttributedString.Key: Any] = [.font: UIFont.systemFont(ofSize: 17)]
        let line = text.boundingRect(with: limit, attributes: font, context: nil)
        let block = text.boundingRect(with: limit, options: .usesLineFragmentOrigin, attributes: font, context: nil)
        #expect(line.size == text.size(withAttributes: font) && line.width > 160)
        #expect(block.width <= 80 && block.height > 2.5 * line.height)
    }

    @Test func whatADesktopLacksFails() async {
        var failure: (any Error)?
        let warnings = Log.recording {
            UIApplication.shared.requestSceneSessionActivation(nil, userActivity: nil, options: nil) { failure = $0 }
        }
        #expect(failure is CocoaError && warnings == ["Further scenes of UIKit are unavailable on Linux"])
        await #expect(throws: CocoaError.self) { try await UIApplication.shared.setAlternateIconName("Dark") }
    }
}
