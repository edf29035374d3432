@_exported import ServiceSupport

package let calendarService: Service = Service("The calendar", "the app is denied events and reminders")

/// Why a change to a calendar has failed.
public struct EKError: _CodedError {
    /// The cause.
    public enum Code: Int, _ErrorCode {
        public typealias _Error = EKError

        case eventNotMutable = 0
        case noCalendar = 1
        case eventStoreNotAuthorized = 29
    }

    public static let errorDomain: String = "EKErrorDomain"
    public static let eventNotMutable: Code = .eventNotMutable
    public static let noCalendar: Code = .noCalendar
    public static let eventStoreNotAuthorized: Code = .eventStoreNotAuthorized

    public let _details: _ErrorDetails<Code>

    public init(_details: _ErrorDetails<Code>) { self._details = _details }
}

/// Whether the app may use the calendar.
public enum EKAuthorizationStatus: Int, Sendable {
    case notDetermined, restricted, denied, fullAccess, writeOnly

    /// The older name of `fullAccess`.
    public static var authorized: EKAuthorizationStatus { .fullAccess }
}

/// What a calendar holds.
public enum EKEntityType: UInt, Sendable {
    case event, reminder
}

/// Which of an event's repeats a change is for.
public enum EKSpan: Int, Sendable {
    case thisEvent, futureEvents
}

extension Notification.Name {
    /// Never posted.
    public static let EKEventStoreChanged: Notification.Name = Notification.Name("EKEventStoreChangedNotification")
}

/// Unavailable: access is denied, so it finds nothing and saves nothing.
open class EKEventStore: NSObject {
    public typealias AccessHandler = (Bool, (any Error)?) -> Void

    public var defaultCalendarForNewEvents: EKCalendar? { calendarService.answer(nil) }

    private var failure: EKError { calendarService.error(EKError.self, .eventStoreNotAuthorized) }

    public static func authorizationStatus(for entityType: EKEntityType) -> EKAuthorizationStatus {
        calendarService.answer(.denied)
    }

    open func requestAccess(to entityType: EKEntityType, completion: @escaping AccessHandler) { deny(completion) }

    open func requestAccess(to entityType: EKEntityType) async throws -> Bool { calendarService.answer(false) }

    open func requestFullAccessToEvents(completion: @escaping AccessHandler) { deny(completion) }

    open func requestFullAccessToEvents() async throws -> Bool { calendarService.answer(false) }

    open func requestWriteOnlyAccessToEvents(completion: @escaping AccessHandler) { deny(completion) }

    open func requestWriteOnlyAccessToEvents() async throws -> Bool { calendarService.answer(false) }

    open func requestFullAccessToReminders(completion: @escaping AccessHandler) { deny(completion) }

    open func requestFullAccessToReminders() async throws -> Bool { calendarService.answer(false) }

    open func calendars(for entityType: EKEntityType) -> [EKCalendar] { calendarService.answer([]) }

    open func calendar(withIdentifier identifier: String) -> EKCalendar? { calendarService.answer(nil) }

    open func defaultCalendarForNewReminders() -> EKCalendar? { calendarService.answer(nil) }

    open func event(withIdentifier identifier: String) -> EKEvent? { calendarService.answer(nil) }

    open func predicateForEvents(withStart startDate: Date, end endDate: Date, calendars: [EKCalendar]?) -> NSPredicate
    {
        NSPredicate(value: false)
    }

    open func predicateForReminders(in calendars: [EKCalendar]?) -> NSPredicate { NSPredicate(value: false) }

    open func events(matching predicate: NSPredicate) -> [EKEvent] { calendarService.answer([]) }

    @discardableResult
    open func fetchReminders(matching predicate: NSPredicate, completion: @escaping ([EKReminder]?) -> Void) -> Any {
        calendarService.reply { completion(nil) }
    }

    open func save(_ event: EKEvent, span: EKSpan, commit: Bool = true) throws { throw failure }

    open func remove(_ event: EKEvent, span: EKSpan, commit: Bool = true) throws { throw failure }

    open func save(_ reminder: EKReminder, commit: Bool) throws { throw failure }

    open func remove(_ reminder: EKReminder, commit: Bool) throws { throw failure }

    open func saveCalendar(_ calendar: EKCalendar, commit: Bool) throws { throw failure }

    open func commit() throws { throw failure }

    private func deny(_ completion: @escaping AccessHandler) { calendarService.reply { completion(false, nil) } }
}
