import Foundation
import SheenImages
import SheenSupport
import Testing
import VirtualDisplay

/// What the command does on a system that lacks something, or whose files are damaged.
struct FaultTests {
    private let workspace: Workspace

    init() throws {
        workspace = try Workspace([
            "same.metal": "[[stitchable]] half4 same(float2 p, half4 color) { return color; }",
            "fill.metal": "[[stitchable]] half4 fill(float2 p) { return half4(0.2, 0.4, 0.6, 1); }",
            "out.png": "old",
        ])
        for name in ["DISPLAY", "WAYLAND_DISPLAY"] { workspace.environment[name] = nil }
    }

    @Test(arguments: ["render fill.metal -o out.png", "check fill.metal", "play fill.metal", "gallery -o out.png"])
    func withNoDriver(line: String) throws {
        workspace.environment["__EGL_VENDOR_LIBRARY_FILENAMES"] = workspace.path("none.json")
        try expectFailure(of: line, saying: "sudo apt install libegl-mesa0")
    }

    @Test func withNoDriverTheCompilerAndTheDoctorStillWork() throws {
        workspace.environment["__EGL_VENDOR_LIBRARY_FILENAMES"] = workspace.path("none.json")
        #expect(try workspace.sheen("translate fill.metal").output.hasPrefix("#version 300 es"))
        let doctor = try workspace.sheen("doctor")
        #expect(doctor.status == 1 && doctor.output.contains("missing  GPU"))
    }

    @Test func withNoDisplay() throws {
        try expectFailure(of: "play fill.metal", saying: "neither DISPLAY nor WAYLAND_DISPLAY is set")
        workspace.environment["DISPLAY"] = "nonsense"
        try expectFailure(of: "gallery", saying: "cannot connect to the display")
    }

    @Test(.enabled(if: WindowedProgram.hasWeston)) func withNoSeatOnWayland() async throws {
        let gallery = try await WindowedProgram(
            "sheen", arguments: ["gallery"], environment: ["SDL_VIDEODRIVER": "wayland"],
            weston: ["--backend=headless-backend.so"])
        #expect(await WindowedProgram.eventually { gallery.lines.contains { $0.contains("compositor has no seat") } })
    }

    @Test func withNoFonts() throws {
        try AtomicFile.write(Array("<fontconfig/>".utf8), to: workspace.path("fonts.conf"))
        workspace.environment["FONTCONFIG_FILE"] = workspace.path("fonts.conf")
        let run = try workspace.sheen("gallery --page controls -o out.png")
        #expect(run.status == 0 && run.errors.contains("no fonts are installed"), "\(run)")
        #expect(try workspace.picture("out.png").width > 0)
        #expect(try workspace.sheen("doctor").output.contains("missing  Text font"))
    }

    @Test func withNoSVGLoader() throws {
        workspace.environment["GDK_PIXBUF_MODULE_FILE"] = workspace.path("out.png")
        try expectFailure(
            of: "render same.metal -o out.png", saying: "the built-in picture needs GdkPixbuf's SVG loader")
        let doctor = try workspace.sheen("doctor").output
        #expect(["missing  SVG", "install webp-pixbuf-loader", "install heif-gdk-pixbuf"].allSatisfy(doctor.contains))
        try expectFill()
    }

    /// No user can make a file below another file.
    @Test(arguments: ["a.png", "a.mp4", "%d.png", "a.html"])
    func withAnUnwritableFolder(name: String) throws {
        try expectFailure(of: "render fill.metal --size 2x2 -o out.png/\(name)", saying: "cannot write 'out.png/")
    }

    @Test func withAnUnwritableCache() throws {
        workspace.environment["XDG_CACHE_HOME"] = workspace.path("out.png/cache")
        try expectFill()
        #expect(try workspace.sheen("doctor").output.contains("set XDG_CACHE_HOME"))
    }

    /// The driver's entries are damaged too.
    @Test func withADamagedCache() throws {
        let cache = try TemporaryFolder()
        let folder = cache.path
        workspace.environment["XDG_CACHE_HOME"] = folder
        try expectFill()
        let entries = try FileManager.default.subpathsOfDirectory(atPath: folder).compactMap {
            FileHandle(forUpdatingAtPath: "\(folder)/\($0)")
        }
        try #require(!entries.isEmpty)
        for entry in entries { try entry.truncate(atOffset: entry.seekToEnd() - 9) }
        try expectFill()
    }

    @Test func withADamagedPicture() throws {
        let png = try Bitmap(width: 9, height: 9, fill: SIMD4(1, 2, 3, 4)).encodedAsPNG()
        try AtomicFile.write(png.dropLast(20), to: workspace.path("short.png"))
        try AtomicFile.write(png.prefix(45) + png.dropFirst(50), to: workspace.path("holed.png"))
        for name in ["short.png", "holed.png"] {
            try expectFailure(of: "render same.metal --input \(name) -o out.png", saying: "cannot decode '\(name)'")
        }
    }

    @Test(arguments: ["--input wide.png", "--input wide.png --size 2x2", "--size 32768x1"])
    func withAPictureBeyondTheDevice(options: String) throws {
        workspace.environment["SHEEN_DEVICE"] = "software"
        try Bitmap(width: 32768, height: 1).writePNG(to: workspace.path("wide.png"))
        try expectFailure(of: "render same.metal \(options) -o out.png", saying: "32768x1 pixels is beyond the limits")
    }

    private func expectFailure(of line: String, saying message: String) throws {
        let files = try workspace.files()
        let run = try workspace.sheen(line)
        #expect(run.status == 1 && run.errors.contains(message), "\(run)")
        #expect(try workspace.files() == files)
        #expect(try workspace.text("out.png") == "old")
    }

    private func expectFill() throws {
        let run = try workspace.sheen("render fill.metal --size 2x2 -o fill.png")
        #expect(run.status == 0, "\(run)")
        #expect(try workspace.picture("fill.png") == Bitmap(width: 2, height: 2, fill: SIMD4(51, 102, 153, 255)))
    }
}
