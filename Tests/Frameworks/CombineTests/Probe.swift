import Combine

enum Fault: Error, Equatable { case broken }

/// A subscriber that records what it gets, and asks only when told to.
final class Probe<Input, Failure: Error>: Subscriber {
    private(set) var values: [Input] = []
    private(set) var completion: Subscribers.Completion<Failure>?
    private(set) var subscription: (any Subscription)?
    private let initial: Subscribers.Demand
    private let perValue: Subscribers.Demand

    init(
        _ publisher: some Publisher<Input, Failure>, demand: Subscribers.Demand = .unlimited,
        perValue: Subscribers.Demand = .none
    ) {
        (initial, self.perValue) = (demand, perValue)
        publisher.subscribe(self)
    }

    var isFinished: Bool { if case .finished = completion { true } else { false } }

    func receive(subscription: any Subscription) {
        self.subscription = subscription
        subscription.request(initial)
    }

    func receive(_ input: Input) -> Subscribers.Demand {
        values.append(input)
        return perValue
    }

    func receive(completion: Subscribers.Completion<Failure>) { self.completion = completion }
}

/// A scheduler whose clock moves only when told to.
final class SteppedScheduler: Scheduler {
    typealias Stride = ImmediateScheduler.SchedulerTimeType.Stride

    struct Moment: Strideable {
        var seconds: Stride
        func distance(to other: Moment) -> Stride { other.seconds - seconds }
        func advanced(by n: Stride) -> Moment { Moment(seconds: seconds + n) }
    }

    private(set) var now: Moment = Moment(seconds: 0)
    let minimumTolerance: Stride = 0
    private var work: [(date: Moment, action: () -> Void)] = []

    func schedule(options: Never?, _ action: @escaping () -> Void) { work.append((now, action)) }

    func schedule(after date: Moment, tolerance: Stride, options: Never?, _ action: @escaping () -> Void) {
        work.append((date, action))
    }

    func schedule(
        after date: Moment, interval: Stride, tolerance: Stride, options: Never?, _ action: @escaping () -> Void
    )
        -> any Cancellable
    {
        var token: (any Cancellable)?
        var isCancelled = false
        schedule(after: date) { [self] in
            if isCancelled { return }
            action()
            token = schedule(after: date.advanced(by: interval), interval: interval, action)
        }
        return AnyCancellable {
            isCancelled = true
            token?.cancel()
        }
    }

    func advance(by step: Stride) {
        let end: Moment = now.advanced(by: step)
        while let next = work.indices.min(by: { work[$0].date < work[$1].date }), work[next].date <= end {
            now = work[next].date
            work.remove(at: next).action()
        }
        now = end
    }
}
