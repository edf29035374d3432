/// Unavailable: every call fails.
public final class CKDatabase: NSObject, Sendable {
    /// Whose records it holds.
    public enum Scope: Int, Sendable {
        case `public` = 1
        case `private`, shared
    }

    public typealias Changes = (
        saveResults: [CKRecord.ID: Result<CKRecord, any Error>], deleteResults: [CKRecord.ID: Result<Void, any Error>]
    )
    public typealias Matches = (
        matchResults: [(CKRecord.ID, Result<CKRecord, any Error>)], queryCursor: CKQueryOperation.Cursor?
    )

    @discardableResult public func save(_ record: CKRecord) async throws -> CKRecord { throw failure }

    public func save(_ record: CKRecord, completionHandler: @escaping (CKRecord?, (any Error)?) -> Void) {
        cloud.reply { completionHandler(nil, failure) }
    }

    @discardableResult public func save(_ zone: CKRecordZone) async throws -> CKRecordZone { throw failure }

    public func record(for recordID: CKRecord.ID) async throws -> CKRecord { throw failure }

    public func fetch(
        withRecordID recordID: CKRecord.ID, completionHandler: @escaping (CKRecord?, (any Error)?) -> Void
    ) { cloud.reply { completionHandler(nil, failure) } }

    @discardableResult public func deleteRecord(withID recordID: CKRecord.ID) async throws -> CKRecord.ID {
        throw failure
    }

    public func delete(
        withRecordID recordID: CKRecord.ID, completionHandler: @escaping (CKRecord.ID?, (any Error)?) -> Void
    ) { cloud.reply { completionHandler(nil, failure) } }

    public func records(
        matching query: CKQuery, inZoneWith zoneID: CKRecordZone.ID? = nil, desiredKeys: [String]? = nil,
        resultsLimit: Int = 0
    ) async throws -> Matches { throw failure }

    public func records(
        continuingMatchFrom cursor: CKQueryOperation.Cursor, desiredKeys: [String]? = nil, resultsLimit: Int = 0
    ) async throws -> Matches { throw failure }

    public func perform(
        _ query: CKQuery, inZoneWith zoneID: CKRecordZone.ID?,
        completionHandler: @escaping ([CKRecord]?, (any Error)?) -> Void
    ) { cloud.reply { completionHandler(nil, failure) } }

    public func fetch(
        withQuery query: CKQuery, inZoneWith zoneID: CKRecordZone.ID? = nil, desiredKeys: [String]? = nil,
        resultsLimit: Int = 0, completionHandler: @escaping (Result<Matches, any Error>) -> Void
    ) { cloud.reply { completionHandler(.failure(failure)) } }

    public func records(for ids: [CKRecord.ID], desiredKeys: [String]? = nil) async throws
        -> [CKRecord.ID: Result<CKRecord, any Error>]
    { throw failure }

    @discardableResult public func modifyRecords(
        saving recordsToSave: [CKRecord], deleting recordIDsToDelete: [CKRecord.ID],
        savePolicy: CKModifyRecordsOperation.RecordSavePolicy = .ifServerRecordUnchanged, atomically: Bool = true
    ) async throws -> Changes { throw failure }

    public func allRecordZones() async throws -> [CKRecordZone] { throw failure }

    @discardableResult public func save(_ subscription: CKSubscription) async throws -> CKSubscription { throw failure }

    public func save(
        _ subscription: CKSubscription, completionHandler: @escaping (CKSubscription?, (any Error)?) -> Void
    ) { cloud.reply { completionHandler(nil, failure) } }

    public func allSubscriptions() async throws -> [CKSubscription] { throw failure }

    public func delete(
        withSubscriptionID subscriptionID: CKSubscription.ID,
        completionHandler: @escaping (String?, (any Error)?) -> Void
    ) { cloud.reply { completionHandler(nil, failure) } }

    public func add(_ operation: CKDatabaseOperation) { cloud.reply(operation.fail) }
}
