import ServiceSupport

/// Unavailable: a question that fails.
public class HKQuery: NSObject {
    var fail: (HKError) -> Void = { _ in }

    public static func predicateForSamples(withStart start: Date?, end: Date?, options: HKQueryOptions = [])
        -> NSPredicate
    { NSPredicate(value: false) }
}

/// Unavailable: it fails.
public final class HKSampleQuery: HKQuery {
    public init(
        sampleType: HKSampleType, predicate: NSPredicate?, limit: Int, sortDescriptors: [NSSortDescriptor]?,
        resultsHandler: @escaping (HKSampleQuery, [HKSample]?, (any Error)?) -> Void
    ) {
        super.init()
        fail = { [unowned self] in resultsHandler(self, nil, $0) }
    }
}

/// Unavailable: it fails.
public final class HKStatisticsQuery: HKQuery {
    public init(
        quantityType: HKQuantityType, quantitySamplePredicate: NSPredicate?, options: HKStatisticsOptions = [],
        completionHandler: @escaping (HKStatisticsQuery, HKStatistics?, (any Error)?) -> Void
    ) {
        super.init()
        fail = { [unowned self] in completionHandler(self, nil, $0) }
    }
}

/// Unavailable: a summary of samples.
public final class HKStatistics: NSObject {
    public let startDate: Date
    public let endDate: Date

    init(_ never: Never) { switch never {} }

    public func sumQuantity() -> HKQuantity? { nil }

    public func averageQuantity() -> HKQuantity? { nil }

    public func minimumQuantity() -> HKQuantity? { nil }

    public func maximumQuantity() -> HKQuantity? { nil }

    public func mostRecentQuantity() -> HKQuantity? { nil }
}

/// Unavailable: it fails.
public final class HKStatisticsCollectionQuery: HKQuery {
    public var initialResultsHandler: ((HKStatisticsCollectionQuery, HKStatisticsCollection?, (any Error)?) -> Void)?
    public var statisticsUpdateHandler:
        ((HKStatisticsCollectionQuery, HKStatistics?, HKStatisticsCollection?, (any Error)?) -> Void)?

    public init(
        quantityType: HKQuantityType, quantitySamplePredicate: NSPredicate?, options: HKStatisticsOptions = [],
        anchorDate: Date,
        intervalComponents: DateComponents
    ) {
        super.init()
        fail = { [unowned self] in initialResultsHandler?(self, nil, $0) }
    }
}

/// Unavailable: nothing makes one.
public final class HKStatisticsCollection: NSObject {
    init(_ never: Never) { switch never {} }

    public func statistics() -> [HKStatistics] { [] }

    public func statistics(for date: Date) -> HKStatistics? { nil }

    public func enumerateStatistics(
        from startDate: Date, to endDate: Date, with block: (HKStatistics, UnsafeMutablePointer<ObjCBool>) -> Void
    ) {}
}

/// Unavailable: it fails.
public final class HKObserverQuery: HKQuery {
    public init(
        sampleType: HKSampleType, predicate: NSPredicate?,
        updateHandler: @escaping (HKObserverQuery, @escaping () -> Void, (any Error)?) -> Void
    ) {
        super.init()
        fail = { [unowned self] in updateHandler(self, {}, $0) }
    }
}
