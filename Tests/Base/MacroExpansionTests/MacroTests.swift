import Foundation
import Testing

@testable import MacroExpansion

struct MacroTests {
    private func squeezed(_ text: String) -> String {
        text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }

    private func preview(_ source: String) throws -> String {
        let location = Syntax.Location(fileID: "App/A.swift", fileName: "/A.swift", offset: 0, line: 10)
        return squeezed(try PreviewMacro.expand(Syntax(source: source, location: location), discriminator: "$s"))
    }

    @Test(arguments: [
        #""a \" } \(f(")", "\(1)")) b""#, ##"#"a " \( } "#"##, "\"\"\"\n \" } \"\" \n\"\"\"", "#/\"}/#", "`a }`",
    ]) func literalsAreOneToken(literal: String) {
        #expect(SwiftSource("x /* } /* \" */ */ \(literal) // \"\ny").tokens.map(\.text) == ["x", literal, "y"])
    }

    @Test func argumentsAreCopied() throws {
        let expansion: String = try preview(
            "\n@available(iOS 17, *)\n#Preview(\"@Previewable {\", traits: .portrait) { A() }")
        #expect(expansion.contains(#"_Preview("@Previewable {", traits: .portrait) { A() }"#))
        #expect(expansion.contains("var line: Int { 12 }"))
    }

    @Test func previewableVariablesBecomeProperties() throws {
        let expansion: String = try preview(
            """
            #Preview {
                @Previewable @State var a: Int?
                let n = 1
                @State
                @Previewable var b = [
                    1,
                ]
                .count +
                    2
                @Previewable @Environment(\\.x) var x; V(a)
                    .padding()
            }
            """)
        let properties: String = "@State var a: Int? @State var b = [ 1, ] .count + 2 @Environment(\\.x) var x;"
        #expect(expansion.contains("{ \(properties) var body: some View { let n = 1 V(a) .padding() } }"))
    }

    @Test func aNestedPreviewableIsAnError() {
        #expect(throws: MacroError.self) { try preview("#Preview { VStack { @Previewable @State var a = 1 } }") }
    }

    @Test(arguments: [
        ("@Entry var a: [Int: Int] = [:] // none", ": [Int: Int] = [:]"),
        ("@Entry public var a = f(x == 1)", " = f(x == 1)"),
        ("/// A var.\n@Entry var `a`: Binding<Int>?", ": Binding<Int>? = nil"),
    ]) func entryDefaults(declaration: String, tail: String) throws {
        let key: String = try EntryMacro(declaration, in: "public extension SwiftUI.EnvironmentValues {}").key
        #expect(
            squeezed(key)
                == "private struct __Key_a: EnvironmentKey { nonisolated(unsafe) static var defaultValue\(tail) }")
    }

    @Test func faultsAreLocated() throws {
        let location: String = #""location": {"fileID": "A/A.swift", "fileName": "/A.swift", "offset": 42, "line": 3}"#
        let request: String = """
            {"expandAttachedMacro": {"macro": {"typeName": "EntryMacro"}, "macroRole": "accessor", "discriminator": "",
            "declSyntax": {"source": "@Entry var a: Int", \(location)},
            "lexicalContext": [{"source": "extension EnvironmentValues {}", \(location)}]}}
            """
        let reply = String(decoding: try MacroServer.reply(to: Data(request.utf8)), as: UTF8.self)
        #expect(reply.contains("needs a default value"))
        #expect(reply.contains(#""offset":42"#))
    }
}
