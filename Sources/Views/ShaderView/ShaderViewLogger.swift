import SheenSupport
import Synchronization

/// Decides what shader views write to standard error.
public enum ShaderViewLogger {
    /// How much is written.
    public enum LogLevel: Comparable, Sendable {
        case none
        /// Why a shader cannot run. This is the default.
        case error
        /// Also each shader that becomes ready.
        case debug
    }

    private static let level: Mutex<LogLevel> = Mutex(.error)

    /// Sets how much is written.
    public static func setLogLevel(level newLevel: LogLevel) {
        level.withLock { $0 = newLevel }
    }

    static func log(_ message: String, at messageLevel: LogLevel) {
        guard messageLevel <= level.withLock({ $0 }) else { return }
        if messageLevel == .error { Log.warnOnce(message) } else { Log.writeToStandardError("sheen: \(message)") }
    }
}
