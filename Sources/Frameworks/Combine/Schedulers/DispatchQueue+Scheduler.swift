import Foundation

extension DispatchQueue: Scheduler {
    /// A moment on Dispatch's clock.
    public struct SchedulerTimeType: Strideable, Sendable {
        /// The moment.
        public var dispatchTime: DispatchTime

        /// Wraps a moment.
        public init(_ time: DispatchTime) { dispatchTime = time }

        public func distance(to other: SchedulerTimeType) -> _SchedulerStride {
            .nanoseconds(
                Int(clamping: other.dispatchTime.uptimeNanoseconds) - Int(clamping: dispatchTime.uptimeNanoseconds))
        }

        public func advanced(by n: _SchedulerStride) -> SchedulerTimeType {
            SchedulerTimeType(dispatchTime + n.dispatchInterval)
        }
    }

    /// How one piece of work runs.
    public struct SchedulerOptions {
        /// Its quality of service.
        public var qos: DispatchQoS
        /// Its flags.
        public var flags: DispatchWorkItemFlags
        /// The group that it joins.
        public var group: DispatchGroup?

        /// Creates options.
        public init(qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [], group: DispatchGroup? = nil) {
            (self.qos, self.flags, self.group) = (qos, flags, group)
        }
    }

    public var now: SchedulerTimeType { SchedulerTimeType(.now()) }
    public var minimumTolerance: _SchedulerStride { 0 }

    public func schedule(options: SchedulerOptions?, _ action: @escaping () -> Void) {
        let options: SchedulerOptions = options ?? SchedulerOptions()
        async(group: options.group, qos: options.qos, flags: options.flags, execute: sendable(action))
    }

    public func schedule(
        after date: SchedulerTimeType, tolerance: _SchedulerStride, options: SchedulerOptions?,
        _ action: @escaping () -> Void
    ) {
        let options: SchedulerOptions = options ?? SchedulerOptions()
        asyncAfter(deadline: date.dispatchTime, qos: options.qos, flags: options.flags, execute: sendable(action))
    }

    public func schedule(
        after date: SchedulerTimeType, interval: _SchedulerStride, tolerance: _SchedulerStride,
        options: SchedulerOptions?,
        _ action: @escaping () -> Void
    ) -> any Cancellable {
        let timer: any DispatchSourceTimer = DispatchSource.makeTimerSource(queue: self)
        timer.schedule(
            deadline: date.dispatchTime, repeating: interval.period.dispatchInterval,
            leeway: tolerance.period.dispatchInterval)
        timer.setEventHandler(qos: options?.qos ?? .unspecified, flags: options?.flags ?? [], handler: action)
        timer.resume()
        return AnyCancellable(timer.cancel)
    }
}

/// Schedulers take closures that are not `Sendable`, as Apple's do.
func sendable(_ action: @escaping () -> Void) -> @Sendable () -> Void {
    let box = Locked(action)
    return { box.value() }
}
