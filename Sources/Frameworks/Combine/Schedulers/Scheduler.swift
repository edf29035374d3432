/// A length of time that can be written in the usual units.
public protocol SchedulerTimeIntervalConvertible {
    /// A whole number of seconds.
    static func seconds(_ s: Int) -> Self
    /// A number of seconds.
    static func seconds(_ s: Double) -> Self
    /// A number of milliseconds.
    static func milliseconds(_ ms: Int) -> Self
    /// A number of microseconds.
    static func microseconds(_ us: Int) -> Self
    /// A number of nanoseconds.
    static func nanoseconds(_ ns: Int) -> Self
}

/// Decides where and when work runs.
public protocol Scheduler<SchedulerTimeType> {
    /// A moment on this scheduler's clock.
    associatedtype SchedulerTimeType: Strideable where SchedulerTimeType.Stride: SchedulerTimeIntervalConvertible
    /// Settings for one piece of work.
    associatedtype SchedulerOptions

    /// The present moment.
    var now: SchedulerTimeType { get }
    /// The least lateness that can be asked for.
    var minimumTolerance: SchedulerTimeType.Stride { get }

    /// Runs `action` at the next chance.
    func schedule(options: SchedulerOptions?, _ action: @escaping () -> Void)

    /// Runs `action` after `date`.
    func schedule(
        after date: SchedulerTimeType, tolerance: SchedulerTimeType.Stride, options: SchedulerOptions?,
        _ action: @escaping () -> Void)

    /// Runs `action` after `date` and then at every `interval`, until the result is cancelled.
    func schedule(
        after date: SchedulerTimeType, interval: SchedulerTimeType.Stride, tolerance: SchedulerTimeType.Stride,
        options: SchedulerOptions?, _ action: @escaping () -> Void
    ) -> any Cancellable
}

extension Scheduler {
    /// Runs `action` at the next chance.
    public func schedule(_ action: @escaping () -> Void) { schedule(options: nil, action) }

    /// Runs `action` after `date`.
    public func schedule(
        after date: SchedulerTimeType, tolerance: SchedulerTimeType.Stride? = nil, _ action: @escaping () -> Void
    ) {
        schedule(after: date, tolerance: tolerance ?? minimumTolerance, options: nil, action)
    }

    /// Runs `action` after `date` and then at every `interval`, until the result is cancelled.
    public func schedule(
        after date: SchedulerTimeType, interval: SchedulerTimeType.Stride, tolerance: SchedulerTimeType.Stride? = nil,
        _ action: @escaping () -> Void
    ) -> any Cancellable {
        schedule(after: date, interval: interval, tolerance: tolerance ?? minimumTolerance, options: nil, action)
    }

    func schedule(
        in wait: SchedulerTimeType.Stride, tolerance: SchedulerTimeType.Stride? = nil, options: SchedulerOptions?,
        _ action: @escaping () -> Void
    ) {
        schedule(after: now.advanced(by: wait), tolerance: tolerance ?? minimumTolerance, options: options, action)
    }
}

/// A scheduler that runs everything at once, on the calling thread, whatever the date.
public struct ImmediateScheduler: Scheduler, Sendable {
    public typealias SchedulerOptions = Never

    /// The one moment that this scheduler knows.
    public struct SchedulerTimeType: Strideable, Sendable {
        public func distance(to other: SchedulerTimeType) -> _SchedulerStride { 0 }
        public func advanced(by n: _SchedulerStride) -> SchedulerTimeType { self }
    }

    /// The scheduler.
    public static let shared: ImmediateScheduler = ImmediateScheduler()

    public var now: SchedulerTimeType { SchedulerTimeType() }
    public var minimumTolerance: _SchedulerStride { 0 }

    public func schedule(options: Never?, _ action: @escaping () -> Void) { action() }

    public func schedule(
        after date: SchedulerTimeType, tolerance: _SchedulerStride, options: Never?, _ action: @escaping () -> Void
    ) {
        action()
    }

    public func schedule(
        after date: SchedulerTimeType, interval: _SchedulerStride, tolerance: _SchedulerStride, options: Never?,
        _ action: @escaping () -> Void
    ) -> any Cancellable {
        action()
        return Subscriptions.empty
    }
}
