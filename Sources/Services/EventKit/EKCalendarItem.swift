@_exported import CoreGraphics
import ServiceSupport

/// Unavailable: a calendar, which cannot be saved.
open class EKCalendar: NSObject {
    public let calendarIdentifier: String = UUID().uuidString
    public let allowsContentModifications: Bool = false
    public var title: String = ""
    public var cgColor: CGColor! = CGColor(gray: 0.5, alpha: 1)

    public init(for entityType: EKEntityType, eventStore: EKEventStore) {}
}

/// Unavailable: when to remind the user, who never is.
open class EKAlarm: NSObject {
    public var relativeOffset: TimeInterval = 0
    public var absoluteDate: Date?

    public init(relativeOffset offset: TimeInterval) { relativeOffset = offset }

    public init(absoluteDate date: Date) { absoluteDate = date }
}

/// Unavailable: what events and reminders share.
open class EKCalendarItem: NSObject {
    public let calendarItemIdentifier: String = UUID().uuidString
    public var calendar: EKCalendar!
    public var title: String! = ""
    public var location: String?
    public var notes: String?
    public var url: URL?
    public var timeZone: TimeZone?
    public var alarms: [EKAlarm]?

    public init(eventStore: EKEventStore) {}

    open func addAlarm(_ alarm: EKAlarm) { alarms = (alarms ?? []) + [alarm] }
}

/// An event, which cannot be saved.
open class EKEvent: EKCalendarItem {
    public var startDate: Date!
    public var endDate: Date!
    public var isAllDay: Bool = false

    /// `nil`, as for any event that has not been saved.
    public var eventIdentifier: String! { nil }
}

/// A reminder, which cannot be saved.
open class EKReminder: EKCalendarItem {
    public var dueDateComponents: DateComponents?
    public var isCompleted: Bool = false
    public var priority: Int = 0
}
