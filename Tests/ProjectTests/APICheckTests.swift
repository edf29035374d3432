import Foundation
import SheenSupport
import Testing

@testable import AppBuilder

/// The comparison that `make api-check` has SwiftPM run on each module.
struct APICheckTests {
    private static let released: String = """
        @_exported import Glibc
        package protocol Inner {}
        package func helper() {}
        public struct Kept: Inner { package func detail() {} }
        public func removed() {}
        public func narrowed() {}
        """

    /// Compiles `Sources/M.swift`, and then `next.swift` in its place. Its arguments are the folder and the script.
    private static let comparison: String = """
        cd "$1" && git init -q && git add Sources && export API_BASE=$(git write-tree)
        compile() { swiftc -emit-module -package-name p -module-name M Sources/M.swift; }
        compile && "$2" -dump-sdk -module M -I . -o old.json && mv next.swift Sources/M.swift && compile || exit
        "$2" -diagnose-sdk -baseline-path old.json -module M -I . -serialize-diagnostics-path found.dia 2>&1 | cat
        """

    @Test func onlyWhatAppsCanSeeCounts() throws {
        let folder = try TemporaryFolder()
        try folder.write(Self.released, to: "Sources/M.swift")
        try folder.write("public struct Kept {}\npackage func narrowed() {}", to: "next.swift")
        let script = Checkout.root.path + "/Scripts/public-api-digester"
        let output = try Tool(["/bin/sh", "-c", Self.comparison, "sh", folder.path, script]).output(orFail: "it fails")
        _ = consume folder
        let breaks = output.matches(of: /API breakage: \w+ (.*) has/).map { String($0.1) }
        #expect(breaks.sorted() == ["@_exported import Glibc", "narrowed()", "removed()"], "\(output)")
    }
}
