import SourceFacts
import Testing

@testable import AppBuilder

/// What is learnt from Swift files, and how they are adapted.
struct SourceTests {
    private func adapted(_ source: String, for platform: Platform = .iOS) throws -> String {
        let fixture = try Fixture(["A.swift": source])
        let file = try fixture.file("A.swift")
        let replacements = SourceOverlay.replacements(in: file.facts, for: platform, swiftModules: ["os"])
        return String(decoding: try SourceOverlay.applying(replacements, toFile: file.path), as: UTF8.self)
    }

    @Test(arguments: [
        ("@objc(run:) func f() { g(#selector(f)) }", "            func f() { g( Selector(f, named: \"f\")) }"),
        ("class A { let s = #selector(self.f) }", "class A { let s =  Selector(A   .f, named: \"f\") }"),
        (
            "class A: B { @NSManaged var a: T; @NSManaged func f() }; class C: CALayer { @NSManaged var a: T }",
            "class A: B { @_Managed  var a: T; @_Mutator  func f() }; class C: CALayer {            var a: T }"
        ),
        ("let a: B<any NSFetchRequestResult>", "let a: B<    NSFetchRequestResult>"),
        ("f(#keyPath(A.b.c), r as? NSFetchRequest<A>)", "f(\"b.c\"          , r <?> NSFetchRequest<A>.self)"),
        ("class A { @objc dynamic var a = 1 { didSet {} } }", "class A { @_KVO dynamic var a = 1 { didSet {} } }"),
        ("class A { @objc dynamic var a: T { b } }", "class A {       dynamic var a: T { b } }"),
        ("@objc(\r\na) class A {}", "      \r\n   class A {}"),
        (
            "#if !os(iOS) || os(tvOS)\n#elseif os( Linux )\n#endif",
            "#if !true    || os(tvOS)\n#elseif false      \n#endif"
        ),
        ("import ObjectiveC.runtime\n@IBAction func f() {}", "import Foundation        \n          func f() {}"),
        ("import _MapKit_SwiftUI", "import MapKit         "),
        ("\u{FEFF}let é = 1\n#if os(iOS)\n#endif", "\u{FEFF}let é = 1\n#if true   \n#endif"),
        (
            "import os.log\nimport Darwin.C\nimport struct os.Logger",
            "import os    \nimport  Glibc  \nimport struct os.Logger"
        ),
    ])
    func wordsKeepTheirColumns(source: String, expected: String) throws {
        #expect(Array(try adapted(source).utf8) == Array(expected.utf8))
    }

    @Test(arguments: [
        #"let é = "@objc os(iOS)" // #selector"#, ##"let a = #"a "@objc" b"#"##, "let a = #/\" @objc \"/#",
        "let a = os(iOS)",
        "#if canImport(Darwin)\n#elseif os(Linux)\n#endif",
    ])
    func allElseIsUntouched(source: String) throws {
        #expect(try adapted(source) == source)
    }

    @Test func oneSystemIsTrue() throws {
        let source = "#if os(iOS) || os(OSX) || os(Linux)\n#endif"
        #expect(try adapted(source, for: .macOS) == "#if os(iOS) || true    || false    \n#endif")
        #expect(try adapted(source, for: .linux) == source)
    }

    @Test func importsCountOnlyWhereTheirBranchMayBeTaken() throws {
        let source = """
            \u{FEFF}import Always
            #if os(macOS) || os(tvOS) && DEBUG
                import Mac
            #elseif !(os(iOS) && canImport(UIKit))
                import Perhaps
                #if os(iOS)
                    import Nested
                #endif
            #else
                import Phone
            #endif
            """
        let files = [try Fixture(["A.swift": source]).file("A.swift")]
        #expect(files.imports(for: .iOS) == ["Always", "Perhaps", "Nested", "Phone"])
        #expect(files.imports(for: .macOS) == ["Always", "Mac"])
        #expect(files.imports(for: .linux) == ["Always", "Perhaps"])
    }

    @Test func commentsAndStringsHideNothingAndAddNothing() throws {
        let source = #"""
            // @main
            /* import A /* nested */ import B */ import struct C.D
            let text = "import E \(F.g("h")) \" @main"
            extension SwiftUI.Color { static let `i` = 1, j = 2; var k: Int { 3 } }
            """#
        let file = try Fixture(["A.swift": source]).file("A.swift")
        #expect(file.facts.imports.map(\.module) == ["C"])
        #expect(file.facts.extensionMembers == ["Color.i", "Color.j"])
        #expect(file.facts.words.contains("g"))
        #expect(!file.declaresMain)
    }

    @Test func aFileThatCannotBeReadIsAnError() throws {
        let fixture = try Fixture([:])
        #expect(failure { try fixture.file("Gone.swift") }.hasSuffix("Gone.swift': no such file or directory"))
    }
}
