import SheenSupport
import Testing

@testable import AppBuilder

/// What the compiler says of a misused macro. `SheenPreviewsTests` has the right uses.
struct MacroFaultTests {
    private static let source = """
        import SwiftUI
        extension EnvironmentValues {
            @Entry var size: Int
        }
        extension Int { @Entry var other = 1 }
        #Preview { VStack { @Previewable @State var a = 1 } }
        """

    @Test func faultsAreLocated() throws {
        let folder = try TemporaryFolder()
        let path = try folder.write(Self.source, to: "A.swift")
        let compile = ["swiftc", "-typecheck", "-parse-as-library", "-diagnostic-style", "llvm", path]
        let tool = Tool(["/bin/sh", "-c", #""$@" 2>&1 | cat"#, "sh"] + compile + (try Checkout.swiftUIFlags()))
        let messages = try tool.output(orFail: "the shell fails")
        _ = consume folder
        #expect(messages.contains("A.swift:3:5: error: @Entry needs a default value, unless its type is optional"))
        #expect(messages.contains("A.swift:5:17: error: @Entry belongs in an extension of EnvironmentValues"))
        #expect(messages.contains("A.swift:6:1: error: @Previewable belongs at the top level of a #Preview's body"))
    }
}
