import Foundation
import SheenSupport
import Testing
import VirtualDisplay

/// Knuth's linear congruential generator.
private struct SeededGenerator: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
        state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return state ^ state >> 32
    }
}

extension Workspace {
    /// Runs `sheen` on the folder `app` in a window. With no display it only builds, however long that takes.
    fileprivate func open(_ command: String) async throws -> WindowedProgram {
        let build: Run = try sheen(command + " app")
        try #require(build.errors.contains("cannot open a window"), "\(build.errors)")
        return try await WindowedProgram(
            "sheen", arguments: [command, path("app")],
            environment: environment.filter { ["PATH", "SHEEN_BUILD", "XDG_CACHE_HOME"].contains($0.key) })
    }

    /// Some editors write over a file, and others rename a new one into its place.
    fileprivate func save(_ text: String, to name: String, byRenaming: Bool = true) throws {
        if byRenaming { return try AtomicFile.write(Data(text.utf8), to: path("app/" + name)) }
        try Data(text.utf8).write(to: URL(fileURLWithPath: path("app/" + name)))
    }
}

extension WindowedProgram {
    fileprivate func count(of start: String) -> Int { lines.count { $0.hasPrefix(start) } }

    fileprivate func shows(_ color: UInt32, _ x: Int, _ y: Int) async -> Bool {
        await Self.eventually { pixel(x, y) == color }
    }
}

@Suite(.enabled(if: WindowedProgram.isAvailable), .serialized)
struct ReloadingTests {
    /// The window is 400 by 600 points, in the middle of the screen.
    @Test func fiftySeededEditsLoseNoState() async throws {
        var app = EditedApp()
        let workspace = try Workspace.forApps(Dictionary(uniqueKeysWithValues: app.files.map { ("app/" + $0, $1) }))
        let program = try await workspace.open("run")
        func showsSwatches() async -> Bool {
            await WindowedProgram.eventually { [500, 640, 780].map { program.pixel($0, 100) } == app.swatches }
        }
        try #require(await program.shows(0xFF_FFFF, 640, 360), "\(program.lines)")
        try await program.xdotool("mousemove 640 360 click 1")
        try #require(await showsSwatches())
        try await program.xdotool("mousemove 640 500 click --repeat 3 5 sleep 1 mousemove 640 210 click 1 key x")
        try #require(await WindowedProgram.eventually { program.count(of: "report") == 1 })
        let offset = try #require(program.lines.last?.firstMatch(of: /offset [1-9]\d*/)?.0)

        var random = SeededGenerator(state: 20)
        let patched = EditedApp.Edit.allCases.filter { $0 != .storedProperty }
        let edits = (patched + patched + patched + patched + [.storedProperty, .storedProperty]).shuffled(
            using: &random)
        #expect(edits.count == 50)
        var keys = 1
        for (index, edit) in edits.enumerated() {
            let before = app.files
            app.apply(edit, using: &random)
            if index % 17 == 5 {
                try workspace.save(
                    (before["Detail.swift"] ?? "") + "\nlet broken: Int = oops\(index)", to: "Detail.swift")
                try #require(await program.shows(0x99_1A1A, 820, 630), "\(program.lines)")
                #expect(program.lines.contains { $0.contains("Detail.swift") && $0.contains("oops\(index)") })
                try workspace.save(before["Detail.swift"] ?? "", to: "Detail.swift")
                try #require(await WindowedProgram.eventually { program.pixel(820, 630) != 0x99_1A1A })
            }
            let answer = edit == .storedProperty ? "sheen: restarted" : "sheen: reloaded"
            let answers = program.count(of: answer)
            for (name, text) in app.files.sorted(by: { $0.key > $1.key }) where before[name] != text {
                try workspace.save(text, to: name, byRenaming: .random(using: &random))
            }
            let context: Comment = "edit \(index), \(edit)"
            try #require(
                await WindowedProgram.eventually { program.count(of: answer) > answers },
                "\(context): \(program.lines.suffix(8))")
            try #require(await showsSwatches(), context)
            // An object cannot outlive its process.
            keys = edit == .storedProperty ? 1 : keys + 1
            try await program.xdotool("key x")
            let report = "\(app.report) place 7 \(offset) text \(index + 2) keys \(keys)"
            try #require(await program.prints(report), "\(context): \(program.lines.suffix(8))")
        }
        #expect(
            program.lines.filter { $0.hasPrefix("sheen: restarted") }
                == (0..<2).map {
                    "sheen: restarted, because the stored property 'Detail.extra\($0)' is new"
                })
        program.send(signal: SIGTERM)
        #expect(await WindowedProgram.eventually { !program.isAlive })
    }

    @Test func theCanvasOutlivesACrashAndFollowsEdits() async throws {
        func previews(blue: Int, crash: String) -> String {
            """
            import MirrorUI
            import SwiftUI
            final class Knobs { static let shared = Knobs(); @MirrorUI var level = 0.5 }
            struct Lamp: View {
                @Environment(\\.colorScheme) var scheme
                @State var isOn = false
                var body: some View {
                    Color(red: isOn ? 1 : 0, green: scheme == .dark ? 1 : 0, blue: \(blue) / 255).onTapGesture { isOn = true }
                }
            }
            #Preview("Broken") { \(crash) }
            #Preview("Lamp") { Lamp() }
            #Preview("Knobs") { Color(white: Knobs.shared.level - 0.5) }
            """
        }
        let crash = "Text([String]()[0])"
        let workspace = try Workspace.forApps(["app/Views.swift": previews(blue: 51, crash: crash)])
        let program = try await workspace.open("preview")
        try #require(
            await WindowedProgram.eventually {
                program.count(of: "sheen: Broken: Fatal error: Index out of range") == 1
            })
        try #require(await program.shows(0xFF_FFFF, 100, 690))
        try await program.xdotool("mousemove 755 400 sleep 0.5 key Next")
        try #require(await program.shows(0x00_0033, 755, 400), "\(program.lines)")
        try await program.xdotool("click 1")
        #expect(await program.shows(0xFF_0033, 755, 400))
        try workspace.save(previews(blue: 102, crash: "Color(red: 0, green: 1, blue: 1)"), to: "Views.swift")
        #expect(await program.shows(0xFF_0066, 755, 400))
        try await program.xdotool("mousemove 1160 32 click 1")
        #expect(await program.shows(0xFF_FF66, 755, 400))
        try await program.xdotool("key Prior")
        #expect(await program.shows(0x00_FFFF, 755, 400))
        // A crash starts the program again, with the edits that it had.
        try workspace.save(previews(blue: 102, crash: "Text([String]()[1])"), to: "Views.swift")
        try #require(await WindowedProgram.eventually { program.count(of: "sheen: Broken: Fatal error") == 2 })
        try #require(await program.shows(0xFF_FFFF, 100, 690))
        try await program.xdotool("mousemove 755 400 sleep 0.5 key Next")
        #expect(await program.shows(0x00_FF66, 755, 400))
        // The inspector takes its room from the stage, and the preview moves over.
        try await program.xdotool("key Next")
        #expect(await program.shows(0x00_0000, 500, 400))
    }
}
