import ServiceSupport

/// Unavailable: a point in a zone's history. None is ever given out.
public final class CKServerChangeToken: NSObject, NSSecureCoding, Sendable {
    public static let supportsSecureCoding: Bool = true

    public init?(coder: NSCoder) { return nil }

    public func encode(with coder: NSCoder) {}
}

/// Unavailable: it asks for news of one zone.
public final class CKRecordZoneSubscription: CKSubscription {
    public let zoneID: CKRecordZone.ID
    public var recordType: CKRecord.RecordType?

    public init(zoneID: CKRecordZone.ID, subscriptionID: ID = UUID().uuidString) {
        self.zoneID = zoneID
        super.init(id: subscriptionID)
    }
}

/// Unavailable: no push notification arrives.
public class CKNotification: NSObject {
    public let subscriptionID: CKSubscription.ID? = nil

    public init?(fromRemoteNotificationDictionary notificationDictionary: [AnyHashable: Any]) { return nil }
}

/// Unavailable: news of a zone.
public final class CKRecordZoneNotification: CKNotification {
    public let recordZoneID: CKRecordZone.ID? = nil
}

/// Unavailable: news of a query.
public final class CKQueryNotification: CKNotification {
    public let recordID: CKRecord.ID? = nil
}

/// Unavailable: zones, their changes and subscriptions.
extension CKDatabase {
    /// What has happened to a record.
    public enum RecordZoneChange {
        /// It has been saved.
        public struct Modification {
            public let record: CKRecord
        }

        /// It has been deleted.
        public struct Deletion {
            public let recordID: CKRecord.ID
            public let recordType: CKRecord.RecordType
        }
    }

    public func recordZoneChanges(
        inZoneWith zoneID: CKRecordZone.ID, since changeToken: CKServerChangeToken?,
        desiredKeys: [CKRecord.FieldKey]? = nil,
        resultsLimit: Int? = nil
    ) async throws -> (
        modificationResultsByID: [CKRecord.ID: Result<RecordZoneChange.Modification, any Error>],
        deletions: [RecordZoneChange.Deletion], changeToken: CKServerChangeToken, moreComing: Bool
    ) { throw failure }

    @discardableResult public func modifyRecordZones(saving: [CKRecordZone], deleting: [CKRecordZone.ID]) async throws
        -> (
            saveResults: [CKRecordZone.ID: Result<CKRecordZone, any Error>],
            deleteResults: [CKRecordZone.ID: Result<Void, any Error>]
        )
    { throw failure }

    @discardableResult public func modifySubscriptions(saving: [CKSubscription], deleting: [CKSubscription.ID])
        async throws -> (
            saveResults: [CKSubscription.ID: Result<CKSubscription, any Error>],
            deleteResults: [CKSubscription.ID: Result<Void, any Error>]
        )
    { throw failure }

    public func recordZone(for zoneID: CKRecordZone.ID) async throws -> CKRecordZone { throw failure }

    @discardableResult public func deleteRecordZone(withID zoneID: CKRecordZone.ID) async throws -> CKRecordZone.ID {
        throw failure
    }

    public func subscription(for subscriptionID: CKSubscription.ID) async throws -> CKSubscription { throw failure }

    @discardableResult public func deleteSubscription(withID subscriptionID: CKSubscription.ID) async throws
        -> CKSubscription.ID
    { throw failure }
}
