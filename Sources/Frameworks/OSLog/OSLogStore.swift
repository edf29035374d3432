@_exported import Foundation
import ServiceSupport

private let store: Service = Service("The store of log messages", "opening it fails; messages go to standard error")

/// Unavailable: it cannot be opened.
public final class OSLogStore {
    /// Whose messages it has.
    public enum Scope: Int, Sendable {
        case currentProcessIdentifier = 1
    }

    public init(scope: Scope) throws { throw store.answer(CocoaError(.featureUnsupported)) }

    public func position(date: Date) -> OSLogPosition { OSLogPosition() }

    public func position(timeIntervalSinceLatestBoot seconds: TimeInterval) -> OSLogPosition { OSLogPosition() }

    public func position(timeIntervalSinceEnd seconds: TimeInterval) -> OSLogPosition { OSLogPosition() }

    public func getEntries(at position: OSLogPosition? = nil, matching predicate: NSPredicate? = nil) throws
        -> AnySequence<OSLogEntry>
    { throw store.answer(CocoaError(.featureUnsupported)) }
}

/// Unavailable: a place in the store.
public final class OSLogPosition {}

/// Unavailable: nothing makes one.
public class OSLogEntry {
    public let date: Date
    public let composedMessage: String

    init(_ never: Never) { switch never {} }
}

/// Unavailable: nothing makes one.
public final class OSLogEntryLog: OSLogEntry {
    /// How grave a message is.
    public enum Level: Int, Sendable {
        case undefined, debug, info, notice, error, fault
    }

    public let level: Level = .undefined
    public let category: String = ""
    public let subsystem: String = ""
}
