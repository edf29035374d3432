import Foundation
import Synchronization

/// Tells the developer about a problem that Sheen carries on from.
package enum Log {
    /// Collects warnings in place of standard error.
    package final class Recorder: Sendable {
        fileprivate let recorded: Mutex<[String]> = Mutex([])

        package init() {}

        package var messages: [String] { recorded.withLock { $0 } }
    }

    /// Where the current task's warnings go; standard error when `nil`.
    @TaskLocal package static var recorder: Recorder?

    private static let reported: Mutex<Set<String>> = Mutex([])

    /// Reports `message` the first time that it occurs, so that a fault in a frame loop does not flood the terminal.
    package static func warnOnce(_ message: String) {
        if let recorder {
            recorder.recorded.withLock { if !$0.contains(message) { $0.append(message) } }
        } else if isNew(message) {
            writeToStandardError("sheen: warning: \(message)")
        }
    }

    /// For calls that cannot throw, and frames that must go on: the result of `work`, or `nil` after a warning.
    @discardableResult
    package static func warningOnFailure<Value>(_ work: () throws -> Value) -> Value? {
        do {
            return try work()
        } catch {
            warnOnce("\(error)")
            return nil
        }
    }

    private static func isNew(_ message: String) -> Bool {
        reported.withLock { known in
            // A message with a changing value in it would otherwise fill the memory of a kiosk.
            if known.count == 4096 { known.removeAll() }
            return known.insert(message).inserted
        }
    }

    /// Writes one line. A closed standard error is not worth a trap, so failure is dropped.
    package static func writeToStandardError(_ line: String) {
        try? FileHandle.standardError.write(contentsOf: Data((line + "\n").utf8))
    }

    /// The warnings that `work` gives.
    package static func recording(_ work: () throws -> Void) rethrows -> [String] {
        let recorder = Recorder()
        try $recorder.withValue(recorder, operation: work)
        return recorder.messages
    }
}
