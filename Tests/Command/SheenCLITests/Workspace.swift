import Foundation
import SheenImages
import SheenSupport

/// A folder in which the built `sheen` is run as a user would run it.
final class Workspace {
    struct Run {
        var status: Int32
        var output: String
        var errors: String
    }

    private let folder: TemporaryFolder
    private let logs: TemporaryFolder
    var environment: [String: String] = ProcessInfo.processInfo.environment

    static let sheen: String = Bundle.main.bundlePath + "/sheen"

    init(_ files: [String: String] = [:]) throws {
        folder = try TemporaryFolder()
        logs = try TemporaryFolder()
        for (name, text) in files {
            let prelude = name.hasSuffix(".metal") ? "#include <metal_stdlib>\nusing namespace metal;\n" : ""
            try folder.write(prelude + text, to: name)
        }
    }

    func path(_ name: String) -> String { folder.path + "/" + name }

    /// Hidden files too.
    func files() throws -> [String] { try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted() }

    func text(_ name: String) throws -> String { String(decoding: try fileContents(atPath: path(name)), as: UTF8.self) }

    func picture(_ name: String) throws -> Bitmap { try Bitmap(contentsOfFile: path(name)) }

    /// Runs `sheen` with the words of `line`.
    @discardableResult
    func sheen(_ line: String) throws -> Run {
        try run([Self.sheen] + line.split(separator: " ").map(String.init))
    }

    /// `meanwhile` gets the id of the running process.
    func run(_ words: [String], meanwhile: (pid_t) throws -> Void = { _ in }) throws -> Run {
        let (output, errors) = (try logs.write("", to: "output"), try logs.write("", to: "errors"))
        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        // The test runner's threads block signals, and a child would inherit that.
        process.arguments = ["--default-signal"] + words
        process.environment = environment
        process.currentDirectoryURL = URL(fileURLWithPath: folder.path)
        process.standardOutput = FileHandle(forWritingAtPath: output)
        process.standardError = FileHandle(forWritingAtPath: errors)
        let ended = DispatchSemaphore(value: 0)
        process.terminationHandler = { _ in ended.signal() }
        try process.run()
        try meanwhile(process.processIdentifier)
        ended.wait()
        return Run(
            status: process.terminationStatus, output: try String(contentsOfFile: output, encoding: .utf8),
            errors: try String(contentsOfFile: errors, encoding: .utf8))
    }
}

extension Workspace {
    /// One in which apps are built against the modules that were built for the tests.
    static func forApps(_ files: [String: String]) throws -> Workspace {
        let workspace = try Workspace(files)
        workspace.environment["SHEEN_BUILD"] = Bundle.main.bundlePath
        workspace.environment["XDG_CACHE_HOME"] = workspace.path("cache")
        // The parts of the cache that are about Sheen itself take long to fill, so they outlive the test.
        for part in ["modules", "maps", "archives", "packages"] {
            let kept: String = Bundle.main.bundlePath + "/AppCache/" + part
            for folder in [kept, workspace.path("cache/sheen")] {
                try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
            }
            try FileManager.default.createSymbolicLink(
                atPath: workspace.path("cache/sheen/" + part), withDestinationPath: kept)
        }
        (workspace.environment["DISPLAY"], workspace.environment["WAYLAND_DISPLAY"]) = (nil, nil)
        return workspace
    }
}
