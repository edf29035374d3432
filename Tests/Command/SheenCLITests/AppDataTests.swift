import Foundation
import SheenSupport
import Testing

/// A user who runs `DataProbe`, and has folders of their own that are set up as on a desktop.
private struct Account {
    let workspace: Workspace
    let program: String

    init(program: String = Bundle.main.bundlePath + "/DataProbe") throws {
        self.program = program
        workspace = try Workspace([".config/user-dirs.dirs": "XDG_DOCUMENTS_DIR=/var/tmp\n"])
        workspace.environment = ["HOME": workspace.path("").dropLast().description]
        workspace.environment["ASAN_OPTIONS"] = ProcessInfo.processInfo.environment["ASAN_OPTIONS"]
    }

    @discardableResult
    func run(_ words: String...) throws -> [String] {
        let run = try workspace.run([program] + words)
        #expect(run.status == 0, "\(run.errors)")
        return run.output.split(separator: "\n").map(String.init)
    }

    func checkFolders() throws {
        let home = workspace.path(".local/share/sheen/apps/" + (try run("identifier").first ?? ""))
        let lines = try run("folders").map { $0.components(separatedBy: "=") }
        #expect(lines.count > 30)
        for line in lines {
            switch line[0] {
            case "home": #expect(line[1] == home)
            case "any": #expect(line[1].hasPrefix(home + "/"))
            case "group": #expect(line[1] == workspace.path(".local/share/sheen/groups/group.probe"))
            default: #expect(line[1] == home + "/" + line[0])
            }
        }
        #expect(try workspace.files() == [".config", ".local"])
        #expect(try Set(run("environment")) == Set(workspace.environment.map { "\($0)=\($1)" }))
    }

    func checkSettings() throws {
        let saved = [#"[["a", "b"], ["a", "b"], ["a", "b"]]"#, "1.5 b"]
        try run("write", "b")
        #expect(try run("read") == saved)
        // As on a full disk, the writes fail part of the way through.
        #expect(try run("overflow") == ["false"])
        #expect(try run("read") == saved)
        #expect(try run("bridges") == ["NSArray NSSet NSDecimalNumber NSIndexPath NSDateComponents NSURLComponents"])
    }
}

struct AppDataTests {
    private static let sources = URL(fileURLWithPath: #filePath + "/../../../Support/DataProbe").standardized.path

    @Test func anAppThatSwiftPMBuiltHasAHomeAndKeepsItsSettings() throws {
        let account = try Account()
        try account.checkFolders()
        try account.checkSettings()
        #expect(try account.run("identifier").first?.hasPrefix("local.DataProbe.") == true)
    }

    @Test func soDoesAShippedApp() throws {
        let builder = try Workspace.forApps([:])
        try FileManager.default.copyItem(atPath: Self.sources, toPath: builder.path("Probe"))
        let build = try builder.sheen("build Probe -o dist")
        try #require(build.status == 0, "\(build.errors)")
        let account = try Account(program: builder.path("dist/Probe"))
        try account.checkFolders()
        try account.checkSettings()
        withExtendedLifetime(builder) {}
    }

    @Test func exitWaitsForTheDriverBeforeAnyHandlerAndSavesAfterThem() throws {
        let account = try Account()
        #expect(try account.run("exit") == ["idle"])
        #expect(try account.run("read").first == #"[["last"], [], []]"#)
    }

    @Test func twoCopiesThatAreKilledAsTheySaveLoseNoKey() throws {
        let account = try Account()
        let script = """
            for round in 1 2 3 4 5; do
                "$0" count a$round > a$round & a=$!
                "$0" count b$round > b$round & b=$!
                until [ -s a$round -a -s b$round ]; do kill -0 $a $b || exit; sleep 0.01; done
                sleep 0.0$round; kill -9 $a $b; wait
                cat a$round b$round
            done
            """
        let promised = try account.workspace.run(["sh", "-c", script, account.program]).output.split(separator: "\n")
        #expect(promised.count >= 10)
        #expect(try Set(promised.map(String.init)).subtracting(account.run("keys")).isEmpty)
    }
}
