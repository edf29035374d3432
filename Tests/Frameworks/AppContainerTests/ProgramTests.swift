import Foundation
import SheenSupport
import Testing

@testable import AppContainer

struct ProgramTests {
    private func identifier(_ path: String) -> String {
        Program(path: path, bundleIdentifier: nil, hasApp: true).identifier
    }

    @Test func allBuildsOfAPackageAreOneAppAndNoOthersAre() {
        let expected = AppHome.derivedIdentifier(name: "Notes", folder: "/src/notes")
        #expect(identifier("/src/notes/.build/x86_64-unknown-linux-gnu/debug/Notes") == expected)
        #expect(identifier("/src/notes/.build/x86_64-unknown-linux-gnu/release/Notes") == expected)
        let others = ["/src/other/.build/debug/Notes", "/opt/a/Notes", "/opt/b/Notes", "/opt/b/日記", "/opt/b/時計"]
        #expect(Set(others.map(identifier) + [expected]).count == 6)
    }

    @Test func onlyAnAppHasAHome() {
        func kind(_ path: String, _ identifier: String?, hasApp: Bool) -> Program.Kind {
            Program(path: path, bundleIdentifier: identifier, hasApp: hasApp).kind
        }
        #expect(kind("/a/Notes", nil, hasApp: true) == .app && kind("/a/Previews", "a.b", hasApp: false) == .app)
        #expect(kind("/a/sheen", nil, hasApp: false) == .tool && kind("/a/A.xctest", nil, hasApp: true) == .tests)
        #expect(Container.current == nil && !NSHomeDirectory().contains("/sheen/apps/"))
    }

    @Test func everyIdentifierHasAFolderOfItsOwn() throws {
        let long = String(repeating: "é", count: 300)
        let identifiers = ["", ".", "..", "a/b", "a-b", "a%2Fb", "../a", "/", "a\0b", "a", long, long + "a"]
        let folder = try TemporaryFolder()
        for identifier in identifiers { try makePrivateFolder(folder.path + "/" + AppHome.fileName(for: identifier)) }
        let made = try FileManager.default.contentsOfDirectory(atPath: folder.path)
        #expect(made.count == identifiers.count)
        #expect(AppHome(identifier: "com.example.Notes").path.hasSuffix("/sheen/apps/com.example.Notes"))
    }

    @Test func oldTemporaryFilesGoUnlessAnotherCopyIsRunning() throws {
        let idle = try TemporaryFolder()
        let busy = try TemporaryFolder()
        let files = [try idle.write("", to: "a/b"), try busy.write("", to: "a/b")]
        Container.claim(temporaryFolder: busy.path, purgingBefore: Date() - 60)
        for path in [idle.path, busy.path] { Container.claim(temporaryFolder: path, purgingBefore: Date() + 60) }
        #expect(files.map(FileManager.default.fileExists) == [false, true])
        _ = consume idle
        _ = consume busy
    }
}
