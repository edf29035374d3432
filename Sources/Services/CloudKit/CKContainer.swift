@_exported import ServiceSupport

let cloud: Service = Service("iCloud", "nobody is signed in, so nothing is fetched or saved")

/// Why iCloud has failed.
public struct CKError: _CodedError {
    /// The cause.
    public enum Code: Int, _ErrorCode {
        public typealias _Error = CKError

        case internalError = 1
        case partialFailure, networkUnavailable, networkFailure, badContainer, serviceUnavailable, requestRateLimited,
            missingEntitlement, notAuthenticated, permissionFailure, unknownItem, invalidArguments
        case serverRecordChanged = 14
        case serverRejectedRequest
        case operationCancelled = 20
        case changeTokenExpired, batchRequestFailed, zoneBusy, badDatabase, quotaExceeded, zoneNotFound, limitExceeded,
            userDeletedZone
    }

    public static let errorDomain: String = "CKErrorDomain"
    public static let internalError: Code = .internalError
    public static let partialFailure: Code = .partialFailure
    public static let networkUnavailable: Code = .networkUnavailable
    public static let networkFailure: Code = .networkFailure
    public static let serviceUnavailable: Code = .serviceUnavailable
    public static let requestRateLimited: Code = .requestRateLimited
    public static let notAuthenticated: Code = .notAuthenticated
    public static let permissionFailure: Code = .permissionFailure
    public static let unknownItem: Code = .unknownItem
    public static let quotaExceeded: Code = .quotaExceeded
    public static let zoneNotFound: Code = .zoneNotFound

    public let _details: _ErrorDetails<Code>

    public init(_details: _ErrorDetails<Code>) { self._details = _details }
}

/// Whether the user is signed in.
public enum CKAccountStatus: Int, Sendable {
    case couldNotDetermine, available, restricted, noAccount, temporarilyUnavailable
}

var failure: CKError { cloud.error(CKError.self, .notAuthenticated) }

/// Unavailable: nobody is signed in.
public final class CKContainer: NSObject, Sendable {
    public let containerIdentifier: String?
    public let privateCloudDatabase: CKDatabase = CKDatabase()
    public let publicCloudDatabase: CKDatabase = CKDatabase()
    public let sharedCloudDatabase: CKDatabase = CKDatabase()

    public init(identifier: String) { containerIdentifier = identifier }

    public static func `default`() -> CKContainer {
        CKContainer(identifier: "iCloud." + (Bundle.main.bundleIdentifier ?? ""))
    }

    public func accountStatus(completionHandler: @escaping (CKAccountStatus, (any Error)?) -> Void) {
        cloud.reply { completionHandler(.noAccount, nil) }
    }

    public func accountStatus() async throws -> CKAccountStatus { cloud.answer(.noAccount) }

    public func fetchUserRecordID(completionHandler: @escaping (CKRecord.ID?, (any Error)?) -> Void) {
        cloud.reply { completionHandler(nil, failure) }
    }

    public func userRecordID() async throws -> CKRecord.ID { throw failure }

    public func requestApplicationPermission(
        _ permission: ApplicationPermissions,
        completionHandler: @escaping (ApplicationPermissionStatus, (any Error)?) -> Void
    ) { cloud.reply { completionHandler(.couldNotComplete, failure) } }

    public func discoverUserIdentity(
        withUserRecordID userRecordID: CKRecord.ID, completionHandler: @escaping (CKUserIdentity?, (any Error)?) -> Void
    ) { cloud.reply { completionHandler(nil, failure) } }

    public func database(with scope: CKDatabase.Scope) -> CKDatabase {
        scope == .public ? publicCloudDatabase : scope == .private ? privateCloudDatabase : sharedCloudDatabase
    }
}

extension CKContainer {
    /// What an app can ask the user for.
    public struct ApplicationPermissions: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let userDiscoverability: Self = Self(rawValue: 1)
    }

    /// The user's answer.
    public enum ApplicationPermissionStatus: Int, Sendable {
        case initialState, couldNotComplete, denied, granted
    }
}

/// Unavailable: nobody can be looked up.
public final class CKUserIdentity: NSObject, Sendable {
    public let nameComponents: PersonNameComponents?
    public let userRecordID: CKRecord.ID?

    init(_ never: Never) { switch never {} }
}

extension Notification.Name {
    /// Never posted.
    public static let CKAccountChanged: Self = Self("CKAccountChangedNotification")
}
