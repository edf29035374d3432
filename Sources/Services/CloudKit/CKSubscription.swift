/// Unavailable: a wish to hear of changes, which cannot be saved.
public class CKSubscription: NSObject {
    public typealias ID = String

    /// What a notification would show.
    public final class NotificationInfo: NSObject {
        public var title: String?
        public var subtitle: String?
        public var alertBody: String?
        public var soundName: String?
        public var shouldBadge: Bool = false
        public var shouldSendContentAvailable: Bool = false
    }

    public let subscriptionID: ID
    public var notificationInfo: NotificationInfo?

    init(id: ID) { subscriptionID = id }
}

/// Unavailable: a wish to hear of the records that a search finds.
public final class CKQuerySubscription: CKSubscription {
    /// The changes to hear of.
    public struct Options: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let firesOnRecordCreation: Self = Self(rawValue: 1)
        public static let firesOnRecordUpdate: Self = Self(rawValue: 2)
        public static let firesOnRecordDeletion: Self = Self(rawValue: 4)
        public static let firesOnce: Self = Self(rawValue: 8)
    }

    public init(recordType: String, predicate: AnyObject, subscriptionID: ID = UUID().uuidString, options: Options) {
        super.init(id: subscriptionID)
    }
}

/// Unavailable: a wish to hear of any change in a database.
public final class CKDatabaseSubscription: CKSubscription {
    public init(subscriptionID: ID) { super.init(id: subscriptionID) }
}
