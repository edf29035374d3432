import Foundation

/// What drives `Timer.publish` in the place of a run loop, such as the stepped clock of a test.
package struct TimerSource: Sendable {
    /// Calls `tick` at every `interval` from now, until the result is cancelled.
    package typealias Start = @Sendable (_ interval: TimeInterval, _ tick: @escaping (Date) -> Void) -> AnyCancellable

    /// The source of the timers that this task connects.
    @TaskLocal package static var current: TimerSource?

    fileprivate let start: Start

    package init(start: @escaping Start) { self.start = start }
}

extension Timer {
    /// Publishes the date at every interval, once connected.
    public final class TimerPublisher: ConnectablePublisher {
        public typealias Output = Date
        public typealias Failure = Never

        /// The seconds between values.
        public let interval: TimeInterval
        /// How late a value may be.
        public let tolerance: TimeInterval?
        /// Where the values are delivered.
        public let runLoop: RunLoop
        /// The run loop's mode. Scrolling enters no mode of its own here, so timers fire in all.
        public let mode: RunLoop.Mode
        /// The run loop's options.
        public let options: RunLoop.SchedulerOptions?

        private let broadcaster: Broadcaster<Date, Never> = Broadcaster()
        private let timer: Locked<AnyCancellable?> = Locked(nil)

        /// Creates a timer that is not yet connected.
        public init(
            interval: TimeInterval, tolerance: TimeInterval? = nil, runLoop: RunLoop, mode: RunLoop.Mode,
            options: RunLoop.SchedulerOptions? = nil
        ) {
            (self.interval, self.tolerance, self.runLoop) = (interval, tolerance, runLoop)
            (self.mode, self.options) = (mode, options)
        }

        /// Starts the timer afresh. Cancelling stops it for all, which `upstream.connect().cancel()` relies on.
        public func connect() -> any Cancellable {
            timer.exchange(start())
            return ClosureSubscription(onRequest: { _ in }, onCancel: { self.timer.exchange(nil) })
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Date, S.Failure == Never {
            broadcaster.add(Outlet(subscriber))
        }

        private func start() -> AnyCancellable {
            let period: _SchedulerStride = _SchedulerStride(interval).period
            if let source = TimerSource.current {
                return source.start(period.timeInterval, broadcaster.send)
            }
            let ticks: any Cancellable = runLoop.schedule(
                after: runLoop.now.advanced(by: period), interval: period, tolerance: .seconds(tolerance ?? 0)
            ) { [broadcaster] in broadcaster.send(Date()) }
            return AnyCancellable(ticks)
        }
    }

    /// A publisher of the date at every `interval`, which starts when it is connected.
    public static func publish(
        every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop, in mode: RunLoop.Mode,
        options: RunLoop.SchedulerOptions? = nil
    ) -> TimerPublisher {
        TimerPublisher(interval: interval, tolerance: tolerance, runLoop: runLoop, mode: mode, options: options)
    }
}
