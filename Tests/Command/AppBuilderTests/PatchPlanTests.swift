import SheenSupport
import SourceFacts
import Testing

@testable import AppBuilder

private let original = """
    import SwiftUI

    let gap = 8.0
    protocol Named {}
    extension Named { var title: String { "None" } }
    class Base { func run() {} }
    final class Model: Base, Named { var count = 0 }
    enum Tab { case home, more }

    struct Row: View {
        @State private var isOn = false
        let first: Int
        let second: Int
        var body: some View { Text(label(1)).padding(gap) }
        var outline: some Shape { Circle().inset(by: 2) }
        private func label(_ value: Any) -> String { "Row" }
        private func unused() {}
    }

    #Preview { Row(first: 1, second: 2) }
    """

/// What an edit to `original` comes to: the names that are replaced and added, or the reason for a restart.
private func verdict(replacing old: String, with new: String) throws -> String {
    try #require(original.contains(old))
    let fixture = try Fixture([
        "Old.txt": original, "Row.swift": original.replacing(old, with: new),
        "Other.swift": "let other = Row(first: 0, second: 0).outline; let shared = Text(\"\").badge(1)",
    ])
    let path = fixture.root + "/Row.swift"
    let outlines = try fixture.workshop.tools.reader.outlines(of: [fixture.root + "/Old.txt", path], suffix: "_1")
    do {
        let plan = try PatchPlan(
            edited: [path: outlines[1].declarations], loaded: [path: .init(current: outlines[0].declarations)],
            sources: [fixture.file("Row.swift"), fixture.file("Other.swift")])
        return ((plan.replaced[path] ?? []).map(\.fullName) + (plan.added[path] ?? []).map { "+" + $0.fullName })
            .joined(separator: " ")
    } catch {
        return "\(error)"
    }
}

struct PatchPlanTests {
    @Test(arguments: [
        ("let gap", "// A comment.\n\nlet gap", ""),
        (".padding(gap)", ".padding(gap).bold()", "Row.body"),
        ("\"Row\"", "\"Line\"", "Row.label"),
        ("by: 2", "by: 3", "Row.outline"),
        ("second: 2", "second: 3", "+#Preview"),
        ("private func unused() {}", "", ""),
        ("private func unused() {}", "var header: some View { Text(\"\") }", "+Row.header"),
        (
            "enum Tab {", "struct New: View { @State var a = 0; var body: some View { EmptyView() } }\nenum Tab {",
            "+New"
        ),
        ("let gap", "let margin = 1\nlet gap", "+margin"),
    ])
    func theseArePatched(old: String, new: String, expected: String) throws {
        #expect(try verdict(replacing: old, with: new) == expected)
    }

    @Test(arguments: [
        ("let first: Int", "let first: Int; var third = 0", "the stored property 'Row.third' is new"),
        ("isOn = false", "isOn = true", "the stored property 'Row.isOn' has changed"),
        ("8.0", "9.0", "the stored property 'gap' has changed"),
        ("let first: Int\n    let second: Int", "let second: Int\n    let first: Int", "the type 'Row' has changed"),
        ("home, more", "home, more, last", "the case 'Tab.home' has changed"),
        ("Row: View", "Row: View, Equatable", "the type 'Row' has changed"),
        ("let gap", "extension Tab: Named {}\nlet gap", "the conformance 'Tab.Named' is new"),
        ("Circle()", "Capsule()", "the property 'Row.outline' may now return another type"),
        (
            "var count = 0", "var count = 0; override func run() {}",
            "the function 'Model.run' is new, and may meet a requirement"
        ),
        (
            "var count = 0", "var count = 0; var title: String { \"\" }",
            "the property 'Model.title' is new, and may meet a requirement"
        ),
        (
            "func unused() {}", "func label(_ value: Int) -> String { \"\" }",
            "the function 'Row.label' is declared in another way or place"
        ),
        (
            "let gap", "extension Text { func badge(_ n: Int) -> Text { self } }\nlet gap",
            "the function 'Text.badge' is new, and other code uses that name"
        ),
        ("let gap", "struct Text {}\nlet gap", "the type 'Text' is new, and other code uses that name"),
        ("var outline: some Shape { Circle().inset(by: 2) }", "", "the property 'Row.outline' has gone"),
    ])
    func theseRestart(old: String, new: String, expected: String) throws {
        #expect(try verdict(replacing: old, with: new) == expected)
    }
}
