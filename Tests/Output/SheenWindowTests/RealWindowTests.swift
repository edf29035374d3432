import Foundation
import Testing
import VirtualDisplay

@Suite(.serialized, .enabled(if: WindowedProgram.isAvailable, "needs Xvfb and xdotool"))
struct RealWindowTests {
    @Test(arguments: [[], ["--async"]])
    func theLoopServesEverythingAndThenSleeps(arguments: [String]) async throws {
        let session = try await WindowedProgram("WindowProbe", arguments: arguments)
        #expect(await session.prints("timer", "queue", "task", "frame 200x100"), "\(session.lines)")
        var wakeUps = Int.max
        for _ in 0..<20 where wakeUps > 0 {
            let before = session.contextSwitches
            try await Task.sleep(for: .milliseconds(400))
            wakeUps = session.contextSwitches - before
        }
        #expect(wakeUps <= 0)
    }

    @Test func inputAndResizingArriveInPoints() async throws {
        let session = try await WindowedProgram("WindowProbe", environment: ["SHEEN_SCALE": "2"])
        #expect(await session.prints("scale 2.0", "frame 400x200"), "\(session.lines)")
        try await session.xdotool("search --name Probe windowmove 0 0 windowsize 600 300 windowfocus")
        #expect(await session.prints("size 300x150", "frame 600x300"), "\(session.lines)")
        #expect(
            await WindowedProgram.eventually {
                session.pixel(590, 2) == 0xFF0000 && session.pixel(590, 290) == 0x0000FF
            })

        try await session.xdotool(
            "mousemove 80 60 click --repeat 2 --delay 1 1 click 3 click 5 key shift+a ctrl+c ctrl+v ctrl+q")
        #expect(
            await session.prints("down primary 40,30 x2", "up secondary 40,30 x1", "wheel 0,48"), "\(session.lines)")
        #expect(await session.prints("text A", "paste copied é"), "\(session.lines)")
        #expect(await WindowedProgram.eventually { session.hasEnded })
    }

    @Test(.enabled(if: WindowedProgram.hasWeston), arguments: [[], ["--late"]])
    func onWaylandTheCompositorGivesTheSizeAndScale(arguments: [String]) async throws {
        let weston = ["--backend=x11-backend.so", "--shell=kiosk-shell.so", "--width=300", "--height=150", "--scale=2"]
        let session = try await WindowedProgram("WindowProbe", arguments: arguments, weston: weston)
        #expect(await session.prints("scale 2.0", "frame 600x300"), "\(session.lines)")
        #expect(
            await WindowedProgram.eventually {
                session.pixel(590, 2) == 0xFF0000 && session.pixel(590, 290) == 0x0000FF
            })
        try await session.xdotool("mousemove 80 60 click 1")
        #expect(await session.prints("down primary 40,30 x1"), "\(session.lines)")
    }

    @Test(.enabled(if: WindowedProgram.hasWeston), arguments: ["", "wayland,x11"])
    func aCompositorWithNoSeatGivesWayToX11(drivers: String) async throws {
        let session = try await WindowedProgram(
            "WindowProbe", environment: ["SDL_VIDEODRIVER": drivers], weston: ["--backend=headless-backend.so"])
        #expect(await WindowedProgram.eventually { session.pixel(640, 360) == 0x0000FF }, "\(session.lines)")
    }

    @Test func framesArePaced() async throws {
        let session = try await WindowedProgram("WindowProbe", arguments: ["--frames", "20"])
        #expect(await WindowedProgram.eventually { session.hasEnded })
        let rate = try #require(session.lines.last.flatMap { Int($0.dropFirst("rate ".count)) })
        #expect(rate <= 63)
    }
}
