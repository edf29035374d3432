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

    /// Its standard output; `nil` if it fails.
    func output() throws -> String? {
        let folder = try TemporaryFolder()
        let path: String = try folder.write("", to: "output")
        let descriptor: Int32 = open(path, O_WRONLY | O_CLOEXEC)
        defer { close(descriptor) }
        let text: String? = try status(output: descriptor) == 0 ? path.contents : nil
        _ = consume folder
        return text
    }
}
