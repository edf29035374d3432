import Foundation
import SheenSupport

/// A program to run to its end. What it prints goes to standard error, so that standard output holds only results.
struct Tool {
    let words: [String]
    var environment: [String: String] = ProcessInfo.processInfo.environment

    init(_ words: [String]) {
        self.words = words
    }

    /// The exit status, or 128 plus the signal that ended it.
    func status(output: Int32 = STDERR_FILENO, errors: Int32 = STDERR_FILENO) throws -> Int32 {
        Subprocess.wait(for: try start(output: output, errors: errors))
    }

    func start(output: Int32, errors: Int32) throws -> pid_t {
        let input: Int32 = open("/dev/null", O_RDONLY | O_CLOEXEC)
        defer { close(input) }
        return try Subprocess.spawn(words, descriptors: [input, output, errors], environment: environment)
    }

    func run(orFail message: @autoclosure () -> String) throws {
        if try status() != 0 { throw SheenError(message()) }
    }

    /// Its standard output. What it says on standard error is shown only if it fails.
    func output(orFail message: @autoclosure () -> String) throws -> String {
        let (status, output, errors) = try captured()
        if status == 0 { return output }
        Log.writeToStandardError(errors.trimmingCharacters(in: .newlines))
        throw SheenError(message())
    }

    /// Runs it, and shows nothing of what it prints.
    func captured() throws -> (status: Int32, output: String, errors: String) { try Capture(self).result() }
}

/// A tool that has been started, and whose output is being kept. It is ended if no one waits for it.
final class Capture {
    private let folder: TemporaryFolder
    private let paths: [String]
    private var process: pid_t?

    init(_ tool: Tool) throws {
        let folder = try TemporaryFolder()
        paths = try ["output", "errors"].map { try folder.write("", to: $0) }
        self.folder = folder
        let descriptors: [Int32] = paths.map { open($0, O_WRONLY | O_CLOEXEC) }
        defer { for descriptor in descriptors { close(descriptor) } }
        process = try tool.start(output: descriptors[0], errors: descriptors[1])
    }

    deinit {
        guard let process else { return }
        kill(process, SIGKILL)
        _ = Subprocess.wait(for: process)
    }

    /// Waits for its end.
    func result() throws -> (status: Int32, output: String, errors: String) {
        let status: Int32 = process.take().map(Subprocess.wait) ?? 0
        let texts: [String] = try paths.map { String(decoding: try fileContents(atPath: $0), as: UTF8.self) }
        return (status, texts[0], texts[1])
    }
}
