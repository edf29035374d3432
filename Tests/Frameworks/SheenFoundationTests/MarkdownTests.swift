import SheenFoundation
import Testing

struct MarkdownTests {
    /// Writes each styled span as its style's letters, then its text and link in braces.
    private func outline(_ source: String) -> String {
        let letters: [(InlinePresentationIntent, String)] = [
            (.emphasized, "i"), (.stronglyEmphasized, "b"), (.code, "c"), (.strikethrough, "s"),
        ]
        return InlineMarkdown.spans(of: source).map { span in
            let style: String = letters.filter { span.intent.contains($0.0) }.map(\.1).joined()
            let link: String = span.link.map { "|" + $0 } ?? ""
            return style.isEmpty && link.isEmpty ? span.text : "\(style){\(span.text)\(link)}"
        }.joined()
    }

    static let cases: [(String, String)] = [
        ("*1* **2** ***3*** ~~4~~ `5`", "i{1} b{2} ib{3} s{4} c{5}"),
        ("*1**2**3*", "i{1}ib{2}i{3}"), ("**1*", "*i{1}"), ("2 * 3 * 4", "2 * 3 * 4"), ("x_y_z _1_", "x_y_z i{1}"),
        ("*1 _2* 3_", "i{1 _2} 3_"), (#"\*1\* \q"#, #"*1* \q"#), ("`` `*1*` ``", "c{`*1*`}"), ("`1", "`1"),
        (#"[1 **2**](u(v) "t")"#, "{1 |u(v)}b{2|u(v)}"), ("[1] (2) [3](", "[1] (2) [3]("), ("*[1*](u)", "*{1*|u}"),
        ("![1](u)", "1"), ("<me@example.com>", "{me@example.com|mailto:me@example.com}"),
        ("Ask a_b+c@x.org.", "Ask {a_b+c@x.org|mailto:a_b+c@x.org}."), ("@me, a@b, a@b.c-", "@me, a@b, a@b.c-"),
        ("^[3 *cats*](inflect: true) 2^[4]", "3 i{cats} 2^[4]"),
        ("1 <2> &amp; &#65; &x;", "1 <2> & A &x;"),
        ("(https://example.com/x_y_z).", "({https://example.com/x_y_z|https://example.com/x_y_z})."),
        (" 1\n\n  *2*", " 1\n\n  i{2}"), ("*\u{301}1*", "i{\u{301}1}"),
    ]

    @Test(arguments: cases) func inlineSyntax(source: String, expected: String) { #expect(outline(source) == expected) }

    @Test func markupNeverAddsText() {
        let marks: [Character] = Array("*_~`[]()!^@.<>&\\\" a")
        var seed: UInt32 = 1
        for _ in 0..<2000 {
            let characters: [Character] = (0..<12).map { _ in
                seed = seed &* 1_664_525 &+ 1_013_904_223
                return marks[Int(seed >> 16) % marks.count]
            }
            #expect(InlineMarkdown.spans(of: String(characters)).map(\.text.count).reduce(0, +) <= 12)
        }
    }

    @Test func attributedStringsCarryIntentsAndLinks() throws {
        let text = try AttributedString(markdown: "# Hi\n**a**\n[b](/c)", baseURL: URL(string: "https://example.com"))
        #expect(String(text.characters) == "Hia b")
        #expect(text.runs.map(\.inlinePresentationIntent) == [nil, .stronglyEmphasized, nil, nil])
        #expect(text.runs.last?.link?.absoluteString == "https://example.com/c")
    }
}
