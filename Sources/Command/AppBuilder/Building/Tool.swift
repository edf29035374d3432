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
        let input: Int32 = open("/dev/null", O_RDONLY | O_CLOEXEC)
        defer { close(input) }
        return Subprocess.wait(
            for: try Subprocess.spawn(words, descriptors: [input, output, errors], environment: environment))
    }

    func run(orFail message: @autoclosure () -> String) throws {
        if try status() != 0 { throw SheenError(message()) }
    }

    /// Its standard output. What it says on standard error is shown only if it fails.
    func output(orFail message: @autoclosure () -> String) throws -> String {
        let folder = try TemporaryFolder()
        let paths: [String] = try ["output", "errors"].map { try folder.write("", to: $0) }
        let descriptors: [Int32] = paths.map { open($0, O_WRONLY | O_CLOEXEC) }
        defer { for descriptor in descriptors { close(descriptor) } }
        let succeeds: Bool = try status(output: descriptors[0], errors: descriptors[1]) == 0
        let text = String(decoding: try fileContents(atPath: paths[succeeds ? 0 : 1]), as: UTF8.self)
        _ = consume folder
        if succeeds { return text }
        Log.writeToStandardError(text.trimmingCharacters(in: .newlines))
        throw SheenError(message())
    }
}
