import Foundation
import Testing
import VirtualDisplay

@Suite(.enabled(if: WindowedProgram.isAvailable))
struct KioskTests {
    @Test func aTurnedScreenIsFilledAndTakesTurnedClicks() async throws {
        let app = try await WindowedProgram(
            "SampleApp", arguments: ["--fullscreen"], environment: ["SHEEN_ROTATION": "90"])
        // The app's top is on the right, and its button 150 points from the left.
        #expect(await WindowedProgram.eventually { app.pixel(1279, 0) == 0x0000FF && app.pixel(210, 719) == 0x0000FF })
        #expect(app.pixel(190, 10) == 0xFFFFFF)
        try await app.xdotool("mousemove 150 360 click 1")
        #expect(await app.prints("green 1.0"))
        #expect(await WindowedProgram.eventually { app.pixel(1279, 719) == 0x00FFFF })
    }
}
