import HTMLImport
import Testing

@MainActor
struct HTMLImportTests {
    private func read(_ html: String) throws -> NSAttributedString {
        try NSAttributedString(
            data: Data(html.utf8),
            options: [
                .documentType: NSAttributedString.DocumentType.html, .characterEncoding: String.Encoding.utf8.rawValue,
            ],
            documentAttributes: nil)
    }

    @Test(arguments: [
        ("Tom &amp; J&eacute;r&#244;me&#x2019;s", "Tom & Jérôme’s"),
        ("  a \n <b> b </b> c ", "a b c"),
        ("<p>one<p>two<br>three", "one\ntwo\nthree\n"),
        ("<pre>a  b</pre>", "a  b\n"),
        ("<ol><li>x<li>y</ol>", "\t1.\tx\n\t2.\ty\n"),
        ("<html><head><title>t</title><script>x()</script></head><body>żółw</body></html>", "żółw"),
        ("", ""),
    ])
    func textIsWhatABrowserShows(html: String, text: String) throws {
        #expect(try read(html).string == text)
    }

    @Test func stylesComeFromElementsSheetsAndAttributes() throws {
        let text = try read(
            "<style>h1 { color: #f00 }</style><h1>a</h1><a href='https://example.com' style='font-size: 15pt'>b</a>")
        let (heading, link) = (text.attributes(at: 0, effectiveRange: nil), text.attributes(at: 2, effectiveRange: nil))
        let font = try #require(heading[.font] as? UIFont)
        #expect(font.pointSize == 24 && font.fontDescriptor.symbolicTraits.contains(.traitBold))
        #expect(heading[.foregroundColor] as? UIColor == UIColor(red: 1, green: 0, blue: 0, alpha: 1))
        #expect((link[.font] as? UIFont)?.pointSize == 20 && link[.link] as? URL == URL(string: "https://example.com"))
    }

    @Test func richTextIsRefused() {
        #expect(throws: CocoaError.self) {
            try NSAttributedString(
                data: Data("{\\rtf1 a}".utf8), options: [.documentType: NSAttributedString.DocumentType.rtf],
                documentAttributes: nil)
        }
    }
}
