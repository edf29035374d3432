import Foundation
import SheenSupport
import Testing
import VirtualDisplay

/// Real windows, worked through AT-SPI by the scripts in `Clients`.
@Suite(
    .enabled(
        if: WindowedProgram.isAvailable
            && FileManager.default.fileExists(atPath: "/usr/lib/python3/dist-packages/pyatspi")))
struct ScreenReaderTests {
    @Test(arguments: [("gallery.py", "sheen"), ("desktop.py", "DesktopApp")])
    func aClientWorksTheControls(script: String, program: String) async throws {
        let home = try TemporaryFolder()
        let log = URL(filePath: try home.write("", to: "log"))
        let client = Process()
        client.executableURL = URL(filePath: "/usr/bin/env")
        client.arguments = [
            "--default-signal", "xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x800x24 -noreset",
            "dbus-run-session",
            "timeout", "240", "/usr/bin/python3", "-B",
            URL(filePath: #filePath + "/../Clients/" + script).standardized.path,
            Bundle.main.bundleURL.appending(path: program).path,
        ]
        client.environment = [
            "PATH": "/usr/bin:/bin", "LANG": "C.UTF-8", "HOME": home.path, "XDG_RUNTIME_DIR": home.path,
        ]
        client.environment?["ASAN_OPTIONS"] = ProcessInfo.processInfo.environment["ASAN_OPTIONS"]
        client.standardOutput = try FileHandle(forWritingTo: log)
        client.standardError = client.standardOutput
        try client.run()
        while client.isRunning { try await Task.sleep(for: .milliseconds(100)) }
        let output = try fileText(atPath: home.path + "/log")
        #expect(client.terminationStatus == 0, "\(output)")
    }
}
