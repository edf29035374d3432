import Foundation
import Testing
import VirtualDisplay

@Suite(.enabled(if: WindowedProgram.isAvailable))
struct AppWindowTests {
    @Test func anAppDrawsItsShaderTakesInputResizesAndSleeps() async throws {
        let app = try await WindowedProgram("SampleApp")
        #expect(await app.prints("task", "queue", "timer"))
        try await app.xdotool("search --sync --name Sample windowmove 0 0")
        #expect(await WindowedProgram.eventually { app.pixel(10, 10) == 0x0000FF })

        try await app.xdotool("mousemove 200 150 click 1")
        #expect(await app.prints("green 1.0"))
        #expect(await WindowedProgram.eventually { app.pixel(10, 10) == 0x00FFFF })

        try await app.xdotool("mousemove 386 250 mousedown 1 mousemove 200 250 mousemove 0 250 mouseup 1")
        #expect(await app.prints("green 0.0"))

        try await app.xdotool("search --name Sample windowsize 600 300")
        #expect(await app.prints("width 600"))
        #expect(await WindowedProgram.eventually { app.pixel(590, 10) == 0x0000FF })

        var hasSlept = false
        for _ in 0..<30 where !hasSlept {
            let before = app.contextSwitches
            try await Task.sleep(for: .seconds(1))
            hasSlept = app.contextSwitches == before
        }
        #expect(hasSlept)
    }

    /// At 570, half of the window is off the screen, from where the X server cannot copy.
    @Test(arguments: [0, 570])
    func aScrolledWindowShowsEveryRow(top: Int) async throws {
        let app = try await WindowedProgram("SampleApp", arguments: ["--stripes"])
        #expect(await app.prints("task"))
        try await app.xdotool("search --sync --name Sample windowmove 0 \(top)")
        #expect(await WindowedProgram.eventually { app.pixel(200, top + 145) == 0x0000FF })
        try await app.xdotool("mousemove 50 \(top + 50) click 1")
        let isRight = await WindowedProgram.eventually {
            let screen = app.screen
            return (0..<min(300, 720 - top)).allSatisfy { y in
                screen[200, top + y] == ((140..<160).contains(y) ? 0x0000FF : UInt32(20 + y / 10) << 16)
            }
        }
        #expect(isRight)
    }

    @Test func stateThatNeverSettlesLeavesTheWindowWorking() async throws {
        let app = try await WindowedProgram("SampleApp", arguments: ["--restless"])
        #expect(await app.prints("restless", "task", "queue", "timer"), "\(app.lines)")
        #expect(await WindowedProgram.eventually { app.pixel(640, 360) == 0x00FF00 })
        try await app.xdotool("mousemove 640 360 click 1")
        #expect(await WindowedProgram.eventually { app.hasEnded }, "\(app.lines)")
        #expect(app.lines.filter { $0.hasPrefix("phase") } == ["phase inactive", "phase background"])
    }

    @Test func aWindowOfNoSizeOpensAndCanGrow() async throws {
        let app = try await WindowedProgram("SampleApp", arguments: ["--no-size"])
        #expect(await app.prints("task", "queue", "timer"), "\(app.lines)")
        try await app.xdotool("search --sync --name Sample windowmove 0 0 windowsize 1 1 windowsize 600 300")
        #expect(await WindowedProgram.eventually { app.pixel(590, 10) == 0x0000FF }, "\(app.lines)")
    }

    @Test(.enabled(if: WindowedProgram.hasWeston))
    func aCompositorWithNoSeatGivesAReasonAndNoCrash() async throws {
        let app = try await WindowedProgram(
            "SampleApp", environment: ["SDL_VIDEODRIVER": "wayland"], weston: ["--backend=headless-backend.so"])
        #expect(await WindowedProgram.eventually { app.exitStatus == 1 }, "\(app.lines)")
        #expect(app.lines.contains { $0.contains("the Wayland compositor has no seat") })
    }
}
