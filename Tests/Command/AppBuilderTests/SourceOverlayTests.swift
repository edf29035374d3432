import Testing

@testable import AppBuilder

struct SourceOverlayTests {
    @Test(arguments: [
        ("@objc(run:) func f() { g(#selector(f)) }", "            func f() { g( Selector(f)) }"),
        ("#if !os(iOS) || os(tvOS)", "#if !true    || os(tvOS)"),
        (#"let é = "@objc os(iOS)" // #selector"#, #"let é = "@objc os(iOS)" // #selector"#),
    ])
    func wordsKeepTheirColumns(source: String, expected: String) {
        #expect(SourceOverlay.adapted(source, readsAsIOS: true) == expected)
    }

    @Test func conditionsStayUnlessAskedFor() {
        #expect(SourceOverlay.adapted("#if os(iOS)", readsAsIOS: false) == "#if os(iOS)")
    }
}
