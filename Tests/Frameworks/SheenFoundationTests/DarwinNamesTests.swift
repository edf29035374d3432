import SheenFoundation
import Testing

struct DarwinNamesTests {
    @Test func bytesAreCopiedThroughOptionalPointers() {
        var bytes: [UInt8] = [0, 0, 0]
        bytes.withUnsafeMutableBytes { buffer in
            memset(buffer.baseAddress, 7, 3)
            [1, 2 as UInt8].withUnsafeBytes { _ = memcpy(buffer.baseAddress, $0.baseAddress, 2) }
        }
        #expect(bytes == [1, 2, 7])
        #expect(memcpy(nil, nil, 0) == nil)
    }

    @Test func theRunningQueueHasItsLabel() {
        #expect(DispatchQueue(label: "mine").sync { String(cString: __dispatch_queue_get_label(nil)) } == "mine")
    }

    @Test func aValueHoldsARectangle() {
        let rect = CGRect(x: 1, y: 2, width: 3, height: 4)
        #expect(NSValue(cgRect: rect).cgRectValue == rect)
    }

    @Test func thereIsNoICloud() {
        #expect(FileManager.default.url(forUbiquityContainerIdentifier: nil) == nil)
        #expect(throws: CocoaError.self) {
            try FileManager.default.startDownloadingUbiquitousItem(at: URL(filePath: "/a"))
        }
    }

    @Test func attributedTextIsEncodedWholeOrNotAtAll() throws {
        #expect(try JSONEncoder().encode([AttributedString("a")]) == Data(#"["a"]"#.utf8))
        var text = try AttributedString(markdown: "**a** [b](https://example.org)")
        #expect(try JSONDecoder().decode(AttributedString.self, from: JSONEncoder().encode(text)) == text)
        text.languageIdentifier = "fr"
        #expect(throws: EncodingError.self) { try JSONEncoder().encode(text) }
    }

    @Test func aURLKeepsTheEscapesThatItHas() {
        #expect(
            CFURLCreateWithString(nil, "http://a.test/?q=a%20b[", nil)?.absoluteString == "http://a.test/?q=a%20b%5B")
    }

    @Test func anObjectIsItsHeaderAndItsFields() {
        final class Pair { var (first, second): (Int, Int) = (0, 0) }
        #expect(class_getInstanceSize(Pair.self) == 4 * MemoryLayout<Int>.size)
    }
}
