@_exported import ServiceSupport

private let service: Service = Service("Health data", "there is none, and every query fails")

/// Why there is no health data.
public struct HKError: _CodedError {
    /// The cause.
    public enum Code: Int, _ErrorCode {
        public typealias _Error = HKError

        case errorHealthDataUnavailable = 1
        case errorHealthDataRestricted, errorInvalidArgument, errorAuthorizationDenied, errorAuthorizationNotDetermined,
            errorDatabaseInaccessible, errorUserCanceled
        case errorNoData = 11
    }

    public static let errorDomain: String = "com.apple.healthkit"
    public static let errorHealthDataUnavailable: Code = .errorHealthDataUnavailable
    public static let errorHealthDataRestricted: Code = .errorHealthDataRestricted
    public static let errorAuthorizationDenied: Code = .errorAuthorizationDenied
    public static let errorAuthorizationNotDetermined: Code = .errorAuthorizationNotDetermined
    public static let errorNoData: Code = .errorNoData

    public let _details: _ErrorDetails<Code>

    public init(_details: _ErrorDetails<Code>) { self._details = _details }
}

/// What the user has allowed.
public enum HKAuthorizationStatus: Int, Sendable {
    case notDetermined, sharingDenied, sharingAuthorized
}

/// How a sample must lie within two dates.
public struct HKQueryOptions: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let strictStartDate: Self = Self(rawValue: 1 << 0)
    public static let strictEndDate: Self = Self(rawValue: 1 << 1)
}

/// What to work out.
public struct HKStatisticsOptions: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let separateBySource: Self = Self(rawValue: 1 << 0)
    public static let discreteAverage: Self = Self(rawValue: 1 << 1)
    public static let discreteMin: Self = Self(rawValue: 1 << 2)
    public static let discreteMax: Self = Self(rawValue: 1 << 3)
    public static let cumulativeSum: Self = Self(rawValue: 1 << 4)
    public static let mostRecent: Self = Self(rawValue: 1 << 5)
}

/// No limit on a query's results.
public let HKObjectQueryNoLimit: Int = 0
/// The keys to sort samples by.
public let HKSampleSortIdentifierStartDate: String = "startDate"
public let HKSampleSortIdentifierEndDate: String = "endDate"

private var failure: HKError { service.error(HKError.self, .errorHealthDataUnavailable) }

/// Unavailable: it answers as a device with no Health app.
public final class HKHealthStore: NSObject, Sendable {
    public static func isHealthDataAvailable() -> Bool { service.answer(false) }

    public func authorizationStatus(for type: HKObjectType) -> HKAuthorizationStatus { service.answer(.sharingDenied) }

    public func requestAuthorization(
        toShare: Set<HKSampleType>?, read: Set<HKObjectType>?, completion: @escaping (Bool, (any Error)?) -> Void
    ) { service.reply { completion(false, failure) } }

    public func requestAuthorization(toShare: Set<HKSampleType>, read: Set<HKObjectType>) async throws { throw failure }

    public func save(_ object: HKSample, withCompletion completion: @escaping (Bool, (any Error)?) -> Void) {
        service.reply { completion(false, failure) }
    }

    public func save(_ object: HKSample) async throws { throw failure }

    public func execute(_ query: HKQuery) { service.reply { query.fail(failure) } }

    public func stop(_ query: HKQuery) {}

    public func enableBackgroundDelivery(
        for type: HKObjectType, frequency: HKUpdateFrequency,
        withCompletion completion: @escaping (Bool, (any Error)?) -> Void
    ) { service.reply { completion(false, failure) } }

    public func enableBackgroundDelivery(for type: HKObjectType, frequency: HKUpdateFrequency) async throws {
        throw failure
    }

    public func delete(_ object: HKSample, withCompletion completion: @escaping (Bool, (any Error)?) -> Void) {
        service.reply { completion(false, failure) }
    }

    public func delete(_ object: HKSample) async throws { throw failure }
}

/// How often an app would be woken for new samples.
public enum HKUpdateFrequency: Int, Sendable {
    case immediate = 1
    case hourly, daily, weekly
}
