/// Writes messages to standard error.
public struct Logger: Sendable {
    private let destination: OSLog

    /// Creates a logger with no label.
    public init() { destination = .default }

    /// Creates a logger that labels its messages.
    public init(subsystem: String, category: String) { destination = OSLog(subsystem: subsystem, category: category) }

    /// Creates a logger that writes to `log`.
    public init(_ log: OSLog) { destination = log }

    /// Writes a message at a level.
    public func log(level: OSLogType = .default, _ message: OSLogMessage) {
        destination.write(message.text, level: level)
    }

    /// Writes a step of the program.
    public func trace(_ message: OSLogMessage) { log(level: .debug, message) }

    /// Writes a detail for debugging.
    public func debug(_ message: OSLogMessage) { log(level: .debug, message) }

    /// Writes something helpful.
    public func info(_ message: OSLogMessage) { log(level: .info, message) }

    /// Writes something that matters.
    public func notice(_ message: OSLogMessage) { log(level: .default, message) }

    /// Writes a warning.
    public func warning(_ message: OSLogMessage) { log(level: .error, message) }

    /// Writes an error.
    public func error(_ message: OSLogMessage) { log(level: .error, message) }

    /// Writes a grave error.
    public func critical(_ message: OSLogMessage) { log(level: .fault, message) }

    /// Writes a bug.
    public func fault(_ message: OSLogMessage) { log(level: .fault, message) }
}
