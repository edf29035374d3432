import Foundation
import Testing

struct CheckTests {
    private let files: [String: String] = [
        "app/good.metal": """
        #include "Level.h"
        float level();
        fragment half4 good() { return half4(level() * LEVEL); }
        """,
        "app/parts/level.metal": "float level() { return 1; }",
        "app/headers/Level.h": "#define LEVEL 0.5",
        "other/bad.metal": "fragment half4 bad() { return nothing; }",
    ]

    @Test func countsEntryPoints() throws {
        let workspace = try Workspace(files)
        let good = try workspace.sheen("check app")
        #expect(good.status == 0 && good.errors == "" && good.output == "1 of 1 entry points compile\n")
        let both = try workspace.sheen("check app other/bad.metal")
        #expect(both.status == 1 && both.output == "1 of 2 entry points compile\n")
        #expect(both.errors.hasPrefix("other/bad.metal:3:31: error: "))
        #expect(both.errors.components(separatedBy: "error:").count == 2)
    }

    @Test func reportsAsJSON() throws {
        struct Report: Decodable {
            struct Entry: Decodable {
                var name: String
                var compiles: Bool
            }
            var total: Int
            var entryPoints: [Entry]
        }
        let output = try Workspace(files).sheen("check . --json").output
        let report = try JSONDecoder().decode(Report.self, from: Data(output.utf8))
        #expect(report.total == 2)
        #expect(report.entryPoints.filter(\.compiles).map(\.name) == ["good"])
    }

    @Test func translates() throws {
        let run = try Workspace(["a.metal": "fragment half4 red() { return half4(1, 0, 0, 1); }"]).sheen(
            "translate a.metal")
        #expect(run.output.hasPrefix("#version 300 es") && run.output.contains("void main()"))
    }
}
