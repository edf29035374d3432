/// Unavailable: work on a database, which fails.
public class CKDatabaseOperation: NSObject {
    public var qualityOfService: QualityOfService = .default

    func fail() {}
}

/// Unavailable: a search.
public final class CKQuery: NSObject {
    public let recordType: String
    public var sortDescriptors: [AnyObject]?

    public init(recordType: String, predicate: AnyObject) { self.recordType = recordType }
}

/// Unavailable: a search that fails.
public final class CKQueryOperation: CKDatabaseOperation {
    public final class Cursor: NSObject, Sendable {}

    public static let maximumResults: Int = 0

    public var resultsLimit: Int = 0
    public var desiredKeys: [String]?
    public var recordFetchedBlock: ((CKRecord) -> Void)?
    public var recordMatchedBlock: ((CKRecord.ID, Result<CKRecord, any Error>) -> Void)?
    public var queryResultBlock: ((Result<Cursor?, any Error>) -> Void)?
    public var queryCompletionBlock: ((Cursor?, (any Error)?) -> Void)?

    public init(query: CKQuery) {}

    public init(cursor: Cursor) {}

    override func fail() {
        queryResultBlock?(.failure(failure))
        queryCompletionBlock?(nil, failure)
    }
}

/// Unavailable: saves and deletions that fail.
public final class CKModifyRecordsOperation: CKDatabaseOperation {
    /// What is done about a record that has changed meanwhile.
    public enum RecordSavePolicy: Int, Sendable {
        case ifServerRecordUnchanged, changedKeys, allKeys
    }

    public var recordsToSave: [CKRecord]?
    public var recordIDsToDelete: [CKRecord.ID]?
    public var savePolicy: RecordSavePolicy = .ifServerRecordUnchanged
    public var isAtomic: Bool = true
    public var modifyRecordsResultBlock: ((Result<Void, any Error>) -> Void)?
    public var modifyRecordsCompletionBlock: (([CKRecord]?, [CKRecord.ID]?, (any Error)?) -> Void)?

    public init(recordsToSave: [CKRecord]? = nil, recordIDsToDelete: [CKRecord.ID]? = nil) {
        self.recordsToSave = recordsToSave
        self.recordIDsToDelete = recordIDsToDelete
    }

    override func fail() {
        modifyRecordsResultBlock?(.failure(failure))
        modifyRecordsCompletionBlock?(nil, nil, failure)
    }
}
