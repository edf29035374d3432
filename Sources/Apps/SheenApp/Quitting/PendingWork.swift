import Foundation
import SheenSupport

/// Signs that the program has work left. Neither Swift nor Dispatch lists its jobs, so the kernel is asked.
enum PendingWork {
    /// Whether another thread is running, or waiting for the disk.
    static var hasBusyThread: Bool {
        entries(in: "/proc/self/task").filter { $0 != "\(getpid())" }.contains { thread in
            let state: Character? = field("State", in: text(of: "/proc/self/task/\(thread)/status"))?.first
            return state == "R" || state == "D"
        }
    }

    /// Whether a `Task.sleep`, `asyncAfter` or `Timer` is due within some seconds. Each comes down to a `timerfd`.
    static func hasTimer(within seconds: Double) -> Bool {
        entries(in: "/proc/self/fdinfo").contains { descriptor in
            // It reads "(seconds, nanoseconds)", with two zeros for a timer that is off.
            let value: Substring = field("it_value", in: text(of: "/proc/self/fdinfo/" + descriptor)) ?? ""
            let parts: [Double] = value.split { !$0.isNumber }.compactMap { Double($0) }
            let wait: Double = parts.count == 2 ? parts[0] + parts[1] / 1e9 : 0
            return wait > 0 && wait < seconds
        }
    }

    private static func entries(in folder: String) -> [String] {
        (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
    }

    /// A thread or descriptor may have gone since it was listed.
    private static func text(of path: String) -> String {
        String(decoding: (try? fileContents(atPath: path)) ?? [], as: UTF8.self)
    }

    private static func field(_ name: String, in text: String) -> Substring? {
        text.split(separator: "\n").first { $0.hasPrefix(name + ":") }?.dropFirst(name.count + 1).drop(
            while: \.isWhitespace)
    }
}
