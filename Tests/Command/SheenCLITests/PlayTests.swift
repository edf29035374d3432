import Foundation
import SheenSupport
import Testing
import VirtualDisplay

@Suite(.enabled(if: WindowedProgram.isAvailable, "needs Xvfb and xdotool"))
struct PlayTests {
    @Test func aShaderIsEditedBrokenAndMendedInARealWindow() async throws {
        let workspace = try Workspace([
            "Tone.h": "#define BLUE 0",
            "Flat.metal": """
            #include "Tone.h"
            [[stitchable]] half4 flat(float2 p, half4 c, float level) { return half4(level, 0, BLUE, 1); }
            """,
        ])
        let program = try await WindowedProgram(
            "sheen", arguments: ["play", workspace.path("Flat.metal"), "--set", "level=0.4"],
            environment: ["SHEEN_SCALE": "1"])
        func shows(_ color: UInt32) async -> Bool {
            await WindowedProgram.eventually { program.pixel(400, 200) == color }
        }
        /// Whether the error's card covers the foot of the picture.
        func showsError(_ isWanted: Bool) async -> Bool {
            await WindowedProgram.eventually { (program.pixel(400, 578) != program.pixel(400, 200)) == isWanted }
        }
        // A window that is moved before it has been drawn goes back to the middle.
        try #require(await WindowedProgram.eventually { program.pixel(700, 450) == 0x660000 })
        try await program.xdotool("search --name Flat.metal windowmove 0 0")
        #expect(await shows(0x660000))

        try "#define BLUE 1".write(toFile: workspace.path("Tone.h"), atomically: false, encoding: .utf8)
        #expect(await shows(0x6600FF))

        let good = try workspace.text("Flat.metal")
        func saveByRenaming(green: String) throws {
            let source = good.replacingOccurrences(of: "level, 0,", with: "level, \(green),")
            try AtomicFile.write(Data(source.utf8), to: workspace.path("Flat.metal"))
        }
        try saveByRenaming(green: "oops")
        #expect(await showsError(true))
        #expect(await shows(0x6600FF))

        try saveByRenaming(green: "1")
        #expect(await shows(0x66FFFF))
        #expect(await showsError(false))
    }
}
