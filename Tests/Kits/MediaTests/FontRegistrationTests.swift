import CoreText
import SheenTesting
import SwiftUI
import Testing

@MainActor
struct FontRegistrationTests {
    @Test func aFontIsKnownOnceItIsRegistered() throws {
        var bytes = try Data(contentsOf: URL(filePath: "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf"))
        for encoding in [String.Encoding.ascii, .utf16BigEndian] {
            try bytes.replace(#require("DejaVu".data(using: encoding)), with: #require("Unseen".data(using: encoding)))
        }
        let font = try #require(CGDataProvider(data: bytes).flatMap(CGFont.init))
        #expect(font.postScriptName == "UnseenSansMono" && UIFont(name: "UnseenSansMono", size: 9) == nil)
        #expect(CTFontManagerRegisterGraphicsFont(font, nil))
        // Each of its characters is 0.602 of its size wide.
        let host = TestHost(Text("iiiii").font(.custom("UnseenSansMono", fixedSize: 100)))
        #expect(try abs(host.frame(of: "iiiii").width - 301) < 1.5)
    }

    @Test func whatIsNoFontIsRefused() {
        var error: Unmanaged<CFError>?
        let isRegistered = CTFontManagerRegisterFontsForURL(URL(filePath: #filePath), .process, &error)
        #expect(!isRegistered && error?.takeRetainedValue().code == CTFontManagerError.unrecognizedFormat.rawValue)
        #expect(CGDataProvider(data: Data([1, 2, 3])).flatMap(CGFont.init) == nil)
    }
}
