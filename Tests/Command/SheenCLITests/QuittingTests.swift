import Foundation
import SheenSupport
import Testing
import VirtualDisplay

@Suite(.enabled(if: WindowedProgram.isAvailable))
struct QuittingTests {
    private let home: Workspace

    init() throws { home = try Workspace() }

    private func launch(_ step: String) async throws -> WindowedProgram {
        let app = try await WindowedProgram(
            "DataProbe", arguments: [step], environment: ["XDG_CONFIG_HOME": home.path("config")])
        try #require(await WindowedProgram.eventually { app.lines.contains { $0.hasPrefix("ready") } }, "\(app.lines)")
        return app
    }

    private func quit(_ app: WindowedProgram, by signal: Int32) async {
        app.send(signal: signal)
        #expect(await WindowedProgram.eventually { app.endingSignal == signal }, "\(app.lines)")
    }

    private func savedNote() throws -> String? {
        let folder = try #require(try FileManager.default.contentsOfDirectory(atPath: home.path("config")).first)
        let text = try home.text("config/\(folder)/user-defaults.json")
        return text.firstMatch(of: /"note" : "(\w+)"/).map { String($0.1) }
    }

    @Test(arguments: [SIGTERM, SIGINT])
    func aSignalGoesThroughTheBackgroundAndWaitsForSaving(signal: Int32) async throws {
        let app = try await launch("save")
        await quit(app, by: signal)
        #expect(app.lines.suffix(2) == ["first inactive", "first background"])
        #expect(try savedNote() == "saved")
    }

    @Test func soDoesClosingTheWindowAndAnotherCopySeesIt() async throws {
        let (other, app) = (try await launch("idle"), try await launch("close"))
        #expect(await WindowedProgram.eventually { app.hasEnded }, "\(app.lines)")
        #expect(await other.prints("note saved"))
    }

    @Test func anAppThatIsStuckEndsAllTheSame() async throws {
        await quit(try await launch("stuck"), by: SIGTERM)
        #expect(try savedNote() == "stuck")
    }

    @Test func aSecondSignalEndsItAtOnce() async throws {
        let app = try await launch("stuck")
        // Four seconds at most, and with no suspension, after which a busy run of the tests may resume much later.
        for _ in 0..<20 where app.isAlive {
            app.send(signal: SIGTERM)
            usleep(200_000)
        }
        #expect(!app.isAlive)
        #expect(await WindowedProgram.eventually { app.endingSignal == SIGTERM })
    }

    @Test func everyWindowIsToldAndKeepsItsOwnState() async throws {
        for visit in 1...2 {
            let app = try await launch("windows")
            #expect(await app.prints("first visit \(visit)", "second visit \(visit)"), "\(app.lines)")
            await quit(app, by: SIGTERM)
            #expect(
                app.lines.suffix(4) == ["first inactive", "first background", "second inactive", "second background"])
        }
    }
}
