import Foundation

// Both schedulers keep time with Dispatch and hand the work over when it is due. The main run loop's work goes
// straight to the main queue, which is served under any event loop, `async` main included.

extension RunLoop: Scheduler {
    /// A moment on the wall clock.
    public struct SchedulerTimeType: Strideable, Hashable, Codable, Sendable {
        /// The moment.
        public var date: Date

        /// Wraps a moment.
        public init(_ date: Date) { self.date = date }

        public func distance(to other: SchedulerTimeType) -> _SchedulerStride {
            .seconds(other.date.timeIntervalSince(date))
        }
        public func advanced(by n: _SchedulerStride) -> SchedulerTimeType { SchedulerTimeType(date + n.timeInterval) }

        fileprivate var dispatchTime: DispatchQueue.SchedulerTimeType {
            DispatchQueue.SchedulerTimeType(.now()).advanced(by: .seconds(date.timeIntervalSinceNow))
        }
    }

    /// There are no options.
    public struct SchedulerOptions: Sendable {}

    public var now: SchedulerTimeType { SchedulerTimeType(Date()) }
    public var minimumTolerance: _SchedulerStride { 0 }

    public func schedule(options: SchedulerOptions?, _ action: @escaping () -> Void) {
        if self === RunLoop.main { return DispatchQueue.main.schedule(action) }
        perform(sendable(action))
        // A block alone does not wake a sleeping run loop.
        add(Timer(timeInterval: 0, repeats: false) { _ in }, forMode: .default)
    }
}

extension OperationQueue: Scheduler {
    public typealias SchedulerTimeType = RunLoop.SchedulerTimeType
    public typealias SchedulerOptions = RunLoop.SchedulerOptions

    public var now: SchedulerTimeType { SchedulerTimeType(Date()) }
    public var minimumTolerance: _SchedulerStride { 0 }

    public func schedule(options: SchedulerOptions?, _ action: @escaping () -> Void) { addOperation(sendable(action)) }
}

private let timekeeper: DispatchQueue = DispatchQueue(label: "Combine.timekeeper")

extension Scheduler where SchedulerTimeType == RunLoop.SchedulerTimeType, SchedulerOptions == RunLoop.SchedulerOptions {
    /// Runs `action` after `date`.
    public func schedule(
        after date: SchedulerTimeType, tolerance: _SchedulerStride, options: SchedulerOptions?,
        _ action: @escaping () -> Void
    ) {
        timekeeper.schedule(after: date.dispatchTime, tolerance: tolerance) { schedule(options: options, action) }
    }

    /// Runs `action` after `date` and then at every `interval`. Turns that come while one is waiting are dropped.
    public func schedule(
        after date: SchedulerTimeType, interval: _SchedulerStride, tolerance: _SchedulerStride,
        options: SchedulerOptions?,
        _ action: @escaping () -> Void
    ) -> any Cancellable {
        let (isWaiting, isCancelled) = (Locked(false), Locked(false))
        let timer: any Cancellable = timekeeper.schedule(
            after: date.dispatchTime, interval: interval, tolerance: tolerance
        ) {
            guard !isWaiting.exchange(true) else { return }
            schedule(options: options) {
                isWaiting.exchange(false)
                if !isCancelled.value { action() }
            }
        }
        return AnyCancellable {
            isCancelled.exchange(true)
            timer.cancel()
        }
    }
}
