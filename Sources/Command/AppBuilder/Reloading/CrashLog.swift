import Foundation
import SheenSupport

/// Takes a program's standard error and its backtrace, to tell afterwards why it has crashed.
final class CrashLog {
    private let errors: String
    private let backtrace: String
    private let descriptor: Int32
    private var echoedCount: Int = 0

    init(in folder: String) throws {
        errors = folder + "/errors"
        backtrace = folder + "/backtrace"
        descriptor = open(errors, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { throw SheenError(cannot: "write", errors) }
    }

    deinit { close(descriptor) }

    var environment: [String: String] { ["SWIFT_BACKTRACE": Crash.backtraceSettings(writingTo: backtrace)] }

    /// Forgets the last program, and returns the standard error of the next.
    func restart() -> Int32 {
        echo()
        ftruncate(descriptor, 0)
        echoedCount = 0
        unlink(backtrace)
        return descriptor
    }

    /// Passes on what the program has printed since the last call.
    func echo() {
        var chunk: [UInt8] = Array(repeating: 0, count: 1 << 14)
        while case let count = pread(descriptor, &chunk, chunk.count, echoedCount), count > 0 {
            try? FileHandle.standardError.write(contentsOf: chunk[..<count])
            echoedCount += count
        }
    }

    func reason(status: Int32, project: Project) -> String {
        Crash(
            status: status, errors: String(decoding: (try? fileContents(atPath: errors)) ?? [], as: UTF8.self),
            backtrace: (try? fileText(atPath: backtrace)) ?? "",
            sources: Set(project.modules.flatMap(\.sources).map(\.path.fileName))
        ).description
    }
}
