import SheenFoundation
import SheenSupport

/// How much a message matters.
public struct OSLogType: RawRepresentable, Hashable, Sendable {
    public let rawValue: UInt8

    public init(rawValue: UInt8) { self.rawValue = rawValue }

    /// Something that matters.
    public static let `default`: OSLogType = Self(rawValue: 0)
    /// Something helpful.
    public static let info: OSLogType = Self(rawValue: 1)
    /// A detail for debugging.
    public static let debug: OSLogType = Self(rawValue: 2)
    /// An error.
    public static let error: OSLogType = Self(rawValue: 16)
    /// A bug.
    public static let fault: OSLogType = Self(rawValue: 17)

    fileprivate var name: String {
        [.info: "info", .debug: "debug", .error: "error", .fault: "fault"][self] ?? "notice"
    }
}

/// A named destination for messages.
public final class OSLog: Sendable {
    /// The log with no label.
    public static let `default`: OSLog = OSLog(label: "")
    /// The log that drops everything.
    public static let disabled: OSLog = OSLog(label: nil)

    /// Where the current task's lines go.
    @TaskLocal package static var output: @Sendable (String) -> Void = Log.writeToStandardError

    private let label: String?

    private init(label: String?) { self.label = label }

    /// Creates a log that labels its messages.
    public convenience init(subsystem: String, category: String) { self.init(label: "[\(subsystem):\(category)] ") }

    /// Whether messages of a level are written.
    public func isEnabled(type: OSLogType) -> Bool { label != nil }

    func write(_ text: String, level: OSLogType) { if let label { Self.output("\(label)\(level.name): \(text)") } }
}

/// Writes a message in the style of `printf`.
public func os_log(_ message: StaticString, log: OSLog = .default, type: OSLogType = .default, _ arguments: Any...) {
    log.write(filled(message, arguments), level: type)
}

/// Writes a message in the style of `printf`, at a level.
public func os_log(_ type: OSLogType, log: OSLog = .default, _ message: StaticString, _ arguments: Any...) {
    log.write(filled(message, arguments), level: type)
}

/// Writes an interpolated message.
@_disfavoredOverload public func os_log(_ message: OSLogMessage) { Logger().log(message) }

/// Writes an interpolated message at a level.
@_disfavoredOverload public func os_log(_ type: OSLogType, log: OSLog = .default, _ message: OSLogMessage) {
    log.write(message.text, level: type)
}

private func filled(_ message: StaticString, _ arguments: [Any]) -> String {
    let format: String = message.description.replacing(/%\{[^}]*\}/, with: "%").replacing("%s", with: "%@")
    return FormatPattern(format).filled(
        with: arguments.map(FormatArgument.init), locale: Locale(identifier: "en_US_POSIX"))
}
