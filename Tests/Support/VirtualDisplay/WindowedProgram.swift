import Foundation
import Synchronization

/// A program, such as one of the package's, on an X server of its own.
package final class WindowedProgram: Sendable {
    package static let isAvailable: Bool = ["Xvfb", "xdotool"].allSatisfy {
        FileManager.default.isExecutableFile(atPath: "/usr/bin/\($0)")
    }

    package static let hasWeston: Bool = isAvailable && FileManager.default.isExecutableFile(atPath: "/usr/bin/weston")

    package let launchTime: ContinuousClock.Instant
    private let folder: URL = FileManager.default.temporaryDirectory.appendingPathComponent("sheen-\(UUID())")
    private let server: Process
    private let compositor: Process?
    private let program: Process
    private let environment: [String: String]
    private let screenSize: (width: Int, height: Int)

    /// With `weston`, the program also has a Wayland compositor, which is started with those arguments.
    package init(
        _ name: String, arguments: [String] = [], environment extra: [String: String] = [:], weston: [String]? = nil,
        screenSize: (width: Int, height: Int) = (1280, 720)
    ) async throws {
        self.screenSize = screenSize
        try FileManager.default.createDirectory(
            at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        let screen = [
            "-displayfd", "1", "-screen", "0", "\(screenSize.width)x\(screenSize.height)x24", "-nolisten", "tcp",
            "-nocursor", "-fbdir", folder.path,
        ]
        let display = folder.appendingPathComponent("display")
        server = try Self.start("/usr/bin/Xvfb", screen, environment: [:], output: display)
        _ = await Self.eventually { Self.text(of: display).hasSuffix("\n") }
        var variables = extra.merging(["DISPLAY": ":" + Self.text(of: display).dropLast(), "LANG": "C.UTF-8"]) { $1 }
        // An app keeps its settings and files there.
        for name in ["XDG_CONFIG_HOME", "XDG_DATA_HOME"] where variables[name] == nil { variables[name] = folder.path }
        variables["ASAN_OPTIONS"] = ProcessInfo.processInfo.environment["ASAN_OPTIONS"]
        if let weston {
            variables["XDG_RUNTIME_DIR"] = folder.path
            compositor = try Self.start(
                "/usr/bin/weston", ["--no-config", "--use-pixman", "--socket=wayland"] + weston, environment: variables,
                output: folder.appendingPathComponent("weston"))
            let socket = folder.appendingPathComponent("wayland").path
            _ = await Self.eventually { FileManager.default.fileExists(atPath: socket) }
            variables["WAYLAND_DISPLAY"] = "wayland"
        } else {
            compositor = nil
        }
        environment = variables
        let path = name.hasPrefix("/") ? name : Bundle.main.bundleURL.appendingPathComponent(name).path
        launchTime = .now
        program = try Self.start(
            path, arguments, environment: environment, output: folder.appendingPathComponent("log"))
    }

    deinit {
        for process in [program, compositor, server].compactMap(\.self) where process.isRunning { process.terminate() }
        try? FileManager.default.removeItem(at: folder)
    }

    package var lines: [String] {
        Self.text(of: folder.appendingPathComponent("log")).split(separator: "\n").map(String.init)
    }

    /// `nil` while the program runs, and after a crash.
    package var exitStatus: Int32? {
        !program.isRunning && program.terminationReason == .exit ? program.terminationStatus : nil
    }

    /// The signal that has ended the program, if one has.
    package var endingSignal: Int32? {
        !program.isRunning && program.terminationReason == .uncaughtSignal ? program.terminationStatus : nil
    }

    /// As the kernel tells it. `Process` can hear of the end much later, if another child has inherited its socket.
    package var isAlive: Bool {
        let status = Self.text(of: URL(fileURLWithPath: "/proc/\(program.processIdentifier)/status"))
        return !status.isEmpty && !status.contains("State:\tZ")
    }

    package func send(signal: Int32) { kill(program.processIdentifier, signal) }

    package var hasEnded: Bool { exitStatus == 0 }

    /// How often the program's threads have gone to sleep.
    package var contextSwitches: Int {
        let tasks = URL(fileURLWithPath: "/proc/\(program.processIdentifier)/task")
        let threads = (try? FileManager.default.contentsOfDirectory(at: tasks, includingPropertiesForKeys: nil)) ?? []
        let lines = threads.flatMap { Self.text(of: $0.appendingPathComponent("status")).split(separator: "\n") }
        return lines.filter { $0.hasPrefix("voluntary_ctxt") }.compactMap { Int($0.filter(\.isNumber)) }.reduce(0, +)
    }

    /// The most memory that the program has had resident.
    package var peakMebibytes: Double {
        let lines = Self.text(of: URL(fileURLWithPath: "/proc/\(program.processIdentifier)/status")).split(
            separator: "\n")
        return (lines.first { $0.hasPrefix("VmHWM") }.flatMap { Double($0.filter(\.isNumber)) } ?? 0) / 1024
    }

    package func prints(_ expected: String...) async -> Bool {
        await Self.eventually { expected.allSatisfy(lines.contains) }
    }

    package func xdotool(_ command: String) async throws {
        let words = command.split(separator: " ").map(String.init)
        let process = try Self.start(
            "/usr/bin/xdotool", words, environment: environment, output: folder.appendingPathComponent("tool"))
        _ = await Self.eventually { !process.isRunning }
    }

    package var screen: Screenshot {
        Screenshot(mapping: folder.appendingPathComponent("Xvfb_screen0"), size: screenSize)
    }

    /// A pixel of the screen as 0xRRGGBB.
    package func pixel(_ x: Int, _ y: Int) -> UInt32 { screen[x, y] }

    /// Whether the condition comes true within 30 seconds.
    package static func eventually(every interval: Duration = .milliseconds(20), _ condition: () -> Bool) async -> Bool
    {
        for _ in 0..<Int(.seconds(30) / interval) {
            if condition() { return true }
            try? await Task.sleep(for: interval)
        }
        return false
    }

    private static func text(of file: URL) -> String { (try? String(contentsOf: file, encoding: .utf8)) ?? "" }

    private static func start(_ path: String, _ arguments: [String], environment: [String: String], output: URL) throws
        -> Process
    {
        try Data().write(to: output)
        let process = Process()
        // A child would inherit the test runner's blocked signals, and could not be asked to end.
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        (process.arguments, process.environment) = (["--default-signal", path] + arguments, environment)
        process.standardOutput = try FileHandle(forWritingTo: output)
        process.standardError = process.standardOutput
        // The server reports each display number that it finds taken.
        if path.hasSuffix("Xvfb") { process.standardError = FileHandle.nullDevice }
        try process.run()
        return process
    }
}
