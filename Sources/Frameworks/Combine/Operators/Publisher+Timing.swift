extension Publishers {
    /// The result of `receive(on:)`.
    public typealias ReceiveOn<Upstream: Publisher, Context: Scheduler> = _Passing<Upstream>
    /// The result of `subscribe(on:)`.
    public typealias SubscribeOn = ReceiveOn
    /// The result of `delay`.
    public typealias Delay = ReceiveOn
    /// The result of `debounce`.
    public typealias Debounce = ReceiveOn
    /// The result of `throttle`.
    public typealias Throttle = ReceiveOn
    /// The result of `timeout`.
    public typealias Timeout = ReceiveOn
    /// The result of `collect` by time.
    public typealias CollectByTime<Upstream: Publisher, Context: Scheduler> = Collect<Upstream>

    /// When `collect` publishes what it has gathered.
    public enum TimeGroupingStrategy<Context: Scheduler> {
        /// At every interval.
        case byTime(Context, Context.SchedulerTimeType.Stride)
        /// At every interval, and whenever it holds a number of values.
        case byTimeOrCount(Context, Context.SchedulerTimeType.Stride, Int)
    }
}

extension Publisher {
    /// Delivers the values and the completion on `scheduler`.
    public func receive<S: Scheduler>(on scheduler: S, options: S.SchedulerOptions? = nil)
        -> Publishers.ReceiveOn<Self, S>
    {
        deferring { scheduler.schedule(options: options, $0) }
    }

    /// Delivers the values and the completion later.
    public func delay<S: Scheduler>(
        for interval: S.SchedulerTimeType.Stride, tolerance: S.SchedulerTimeType.Stride? = nil, scheduler: S,
        options: S.SchedulerOptions? = nil
    ) -> Publishers.Delay<Self, S> {
        deferring { scheduler.schedule(in: interval, tolerance: tolerance, options: options, $0) }
    }

    /// Each scheduled turn delivers the oldest event, so that order holds on a concurrent queue too.
    private func deferring(_ schedule: @escaping (@escaping () -> Void) -> Void) -> Publishers._Passing<Self> {
        stage { outlet in
            let events: Locked<Queue<() -> Void>> = Locked(Queue())
            func postpone(_ event: @escaping () -> Void) {
                events.withLock { $0.push(event) }
                schedule { outlet.exclusively { events.withLock { $0.pop() }?() } }
            }
            outlet.attach(self, prepare: outlet.forwardDemand) { value, _ in
                postpone { outlet.send(value) }
            } completion: { completion in
                postpone { outlet.finish(completion) }
            }
        }
    }

    /// Subscribes, asks for values and cancels on `scheduler`.
    public func subscribe<S: Scheduler>(on scheduler: S, options: S.SchedulerOptions? = nil)
        -> Publishers.SubscribeOn<Self, S>
    {
        stage { outlet in
            let inlet = Inlet<Output, Failure>(value: { outlet.send($0) }, completion: { outlet.finish($0) })
            scheduler.schedule(options: options) {
                outlet.own(AnyCancellable { scheduler.schedule(options: options, inlet.cancel) })
                outlet.onDemand { demand in scheduler.schedule(options: options) { inlet.request(demand) } }
                if outlet.isOpen { subscribe(inlet) }
            }
        }
    }

    /// Publishes a value once no other has followed it for `dueTime`.
    public func debounce<S: Scheduler>(
        for dueTime: S.SchedulerTimeType.Stride, scheduler: S, options: S.SchedulerOptions? = nil
    )
        -> Publishers.Debounce<Self, S>
    {
        stage { outlet in
            let alarm = Alarm(scheduler: scheduler, options: options)
            outlet.attach(self, prepare: { $0.request(.unlimited) }) { value, _ in
                alarm.set(in: dueTime) { outlet.sendLatest(value) }
            } completion: { completion in
                scheduler.schedule(options: options) { outlet.finish(completion) }
            }
        }
    }

    /// Publishes at most one value in each `interval`: the latest, or else the first.
    public func throttle<S: Scheduler>(for interval: S.SchedulerTimeType.Stride, scheduler: S, latest: Bool)
        -> Publishers.Throttle<Self, S>
    {
        stage { outlet in
            let state: Locked<(pending: Output?, opening: S.SchedulerTimeType?)> = Locked((nil, nil))
            func flush() {
                let opening: S.SchedulerTimeType = scheduler.now.advanced(by: interval)
                if let value = state.exchange((nil, opening)).pending { outlet.sendLatest(value) }
            }
            outlet.attach(self, prepare: { $0.request(.unlimited) }) { value, _ in
                let before = state.withLock { state in
                    defer { if latest || state.pending == nil { state.pending = value } }
                    return state
                }
                guard before.pending == nil else { return }
                if let opening = before.opening, opening > scheduler.now {
                    scheduler.schedule(after: opening, flush)
                } else {
                    scheduler.schedule(flush)
                }
            } completion: { completion in
                scheduler.schedule {
                    flush()
                    outlet.finish(completion)
                }
            }
        }
    }

    /// Ends when no value has come for `interval`: with `customError`, or else by finishing.
    public func timeout<S: Scheduler>(
        _ interval: S.SchedulerTimeType.Stride, scheduler: S, options: S.SchedulerOptions? = nil,
        customError: (() -> Failure)? = nil
    ) -> Publishers.Timeout<Self, S> {
        stage { outlet in
            let alarm = Alarm(scheduler: scheduler, options: options)
            func restart() {
                alarm.set(in: interval) { outlet.finish(customError.map { .failure($0()) } ?? .finished) }
            }
            restart()
            outlet.forward(handleEvents(receiveOutput: { _ in restart() }).receive(on: scheduler, options: options))
        }
    }

    /// Publishes the values in arrays, gathered over time.
    public func collect<S: Scheduler>(
        _ strategy: Publishers.TimeGroupingStrategy<S>, options: S.SchedulerOptions? = nil
    )
        -> Publishers.CollectByTime<Self, S>
    {
        let (scheduler, interval, limit): (S, S.SchedulerTimeType.Stride, Int) =
            switch strategy {
            case .byTime(let scheduler, let interval): (scheduler, interval, .max)
            case .byTimeOrCount(let scheduler, let interval, let count): (scheduler, interval, count)
            }
        return stage { outlet in
            var batch: [Output] = []
            func flush() { outlet.exclusively { if !batch.isEmpty { outlet.send(exchange(&batch, with: [])) } } }
            outlet.own(
                scheduler.schedule(
                    after: scheduler.now.advanced(by: interval), interval: interval,
                    tolerance: scheduler.minimumTolerance, options: options, flush))
            outlet.attach(receive(on: scheduler, options: options), prepare: { $0.request(.unlimited) }) { value, _ in
                outlet.exclusively {
                    batch.append(value)
                    if batch.count >= limit { flush() }
                }
            } completion: {
                if $0.error == nil { flush() }
                outlet.finish($0)
            }
        }
    }
}

/// Runs an action after a wait, unless it has been set again by then.
private struct Alarm<Context: Scheduler> {
    let scheduler: Context
    let options: Context.SchedulerOptions?
    let latest: Locked<CombineIdentifier?> = Locked(nil)

    func set(in wait: Context.SchedulerTimeType.Stride, _ action: @escaping () -> Void) {
        let setting = CombineIdentifier()
        latest.exchange(setting)
        scheduler.schedule(in: wait, options: options) { if latest.value == setting { action() } }
    }
}
