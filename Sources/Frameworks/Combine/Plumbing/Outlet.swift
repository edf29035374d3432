import Foundation

/// The sending end of a publisher, for one subscriber. Every publisher here delivers through one.
///
/// It keeps Combine's promises in a single place: values never exceed demand, calls to the subscriber never overlap
/// across threads, and nothing follows a completion or a cancellation.
final class Outlet<Output, Failure: Error>: Subscription {
    typealias Completion = Subscribers.Completion<Failure>

    private struct State {
        var subscriber: AnySubscriber<Output, Failure>?
        var demand: Subscribers.Demand = .none
        var waiting: Queue<(value: Output, receipt: (() -> Void)?)> = Queue()
        var completion: Completion?
        var demandHandlers: [(Subscribers.Demand) -> Void] = []
        var resources: [CombineIdentifier: any Cancellable] = [:]

        var isOpen: Bool { subscriber != nil && completion == nil }
        var hasWork: Bool { waiting.isEmpty ? completion != nil : demand > Subscribers.Demand.none }
    }

    private let state: Locked<State>
    /// Held while calling the subscriber. It is recursive because a subscriber may feed its own publisher.
    private let delivery: NSRecursiveLock = NSRecursiveLock()
    private var deliveryDepth: Int = 0

    init<S: Subscriber>(_ subscriber: S) where S.Input == Output, S.Failure == Failure {
        state = Locked(State(subscriber: AnySubscriber(subscriber)))
    }

    /// Whether more values can be sent.
    var isOpen: Bool { state.withLock { $0.isOpen } }

    var isUnlimited: Bool { state.withLock { $0.demand == .unlimited } }

    /// How many values wait for demand.
    var backlog: Int { state.withLock { $0.waiting.count } }

    /// Hands the subscriber its subscription, after `prepare` and before anything that another thread sends.
    func start(after prepare: () -> Void = {}) {
        exclusively {
            prepare()
            state.withLock { $0.subscriber }?.receive(subscription: self)
        }
    }

    /// Calls `handler` with the demand that is unmet now, and with each later rise.
    func onDemand(_ handler: @escaping (Subscribers.Demand) -> Void) {
        let unmet: Subscribers.Demand = state.withLock {
            if $0.subscriber != nil { $0.demandHandlers.append(handler) }
            return $0.demand - $0.waiting.count
        }
        if unmet > 0 { handler(unmet) }
    }

    /// Cancels `resource` when the outlet ends, unless it has been released by then.
    func own(_ resource: any Cancellable, as key: CombineIdentifier = CombineIdentifier()) {
        let isKept: Bool = state.withLock {
            if $0.isOpen { $0.resources[key] = resource }
            return $0.isOpen
        }
        if !isKept { resource.cancel() }
    }

    func release(_ key: CombineIdentifier) { state.withLock { $0.resources.removeValue(forKey: key) }?.cancel() }

    /// Delivers `value`, now or when there is demand, and then calls `receipt`.
    func send(_ value: Output, then receipt: (() -> Void)? = nil) {
        enqueue(value, then: receipt)
        drain(waits: true)
    }

    /// Like `send`, but of the values that wait for demand only the newest is kept.
    func sendLatest(_ value: Output) {
        _ = state.withLock { $0.isOpen && $0.waiting.count > $0.demand ? $0.waiting.pop() : nil }
        send(value)
    }

    /// Like `send`, but a value that nobody has asked for is dropped.
    func offer(_ value: Output) {
        state.withLock { if $0.isOpen, $0.waiting.count < $0.demand { $0.waiting.push((value, nil)) } }
        drain(waits: true)
    }

    /// Adds a value without calling the subscriber.
    func enqueue(_ value: Output, then receipt: (() -> Void)? = nil) {
        state.withLock { if $0.isOpen { $0.waiting.push((value, receipt)) } }
    }

    /// Drops the value that has waited longest.
    func dropOldest() { _ = state.withLock { $0.waiting.pop() } }

    /// Ends the stream. A failure overtakes values that wait for demand; finishing does so only when `isUrgent`.
    func finish(_ completion: Completion = .finished, after last: Output? = nil, isUrgent: Bool = false) {
        if let last { enqueue(last) }
        let ended: State? = state.withLock { state in
            guard state.isOpen else { return nil }
            let before: State = state
            (state.completion, state.resources) = (completion, [:])
            if isUrgent || completion.error != nil, state.demand == 0 { state.waiting = Queue() }
            return before
        }
        guard let ended else { return }
        for resource in ended.resources.values { resource.cancel() }
        drain(waits: true)
    }

    /// Runs `body` while no other thread delivers. Operators with several inputs keep their state under this.
    func exclusively(_ body: () -> Void) {
        delivery.lock()
        body()
        delivery.unlock()
        drain(waits: false)
    }

    func request(_ demand: Subscribers.Demand) {
        guard demand > 0 else { return }
        let handlers: [(Subscribers.Demand) -> Void] = state.withLock {
            $0.demand += demand
            return $0.demandHandlers
        }
        drain(waits: false)
        for handler in handlers { handler(demand) }
    }

    func cancel() {
        for resource in state.exchange(State()).resources.values { resource.cancel() }
    }

    /// Senders wait for their turn. Requests travel upstream, against the order of the locks, so they never wait:
    /// whoever is delivering looks for more work before leaving.
    private func drain(waits: Bool) {
        var waits: Bool = waits
        while waits || state.withLock({ $0.hasWork }) {
            if waits { delivery.lock() } else if !delivery.try() { return }
            defer { delivery.unlock() }
            if !waits, deliveryDepth > 0 { return }
            deliveryDepth += 1
            while let step = state.withLock(nextStep) { step() }
            deliveryDepth -= 1
            waits = false
        }
    }

    private func nextStep(_ state: inout State) -> (() -> Void)? {
        guard state.hasWork, let subscriber = state.subscriber else { return nil }
        if let (value, receipt) = state.waiting.pop() {
            state.demand -= 1
            return {
                self.request(subscriber.receive(value))
                receipt?()
            }
        }
        let ended: State = exchange(&state, with: State())
        return { subscriber.receive(completion: ended.completion ?? .finished) }
    }
}

extension Outlet {
    /// Subscribes to `upstream` until this outlet ends. `prepare` sets up the demand before any value can flow.
    func attach<Upstream: Publisher>(
        _ upstream: Upstream, as key: CombineIdentifier = CombineIdentifier(),
        prepare: (Inlet<Upstream.Output, Upstream.Failure>) -> Void,
        value: @escaping (Upstream.Output, Inlet<Upstream.Output, Upstream.Failure>) -> Void,
        completion: @escaping (Subscribers.Completion<Upstream.Failure>) -> Void
    ) {
        let inlet = Inlet<Upstream.Output, Upstream.Failure>(valueAndInlet: value) {
            self.release(key)
            completion($0)
        }
        own(inlet, as: key)
        prepare(inlet)
        if isOpen { upstream.subscribe(inlet) }
    }

    /// Asks `inlet` for whatever this outlet's subscriber asks for.
    func forwardDemand<Input, InputFailure>(to inlet: Inlet<Input, InputFailure>) {
        onDemand { [weak inlet] in inlet?.request($0) }
    }

    /// Passes on the values of `upstream` as they are asked for, and leaves its completion to the caller.
    func forward<Upstream: Publisher>(
        _ upstream: Upstream, completion: @escaping (Subscribers.Completion<Upstream.Failure>) -> Void
    ) where Upstream.Output == Output {
        attach(upstream, prepare: forwardDemand, value: { value, _ in self.send(value) }, completion: completion)
    }

    /// Passes on all of `upstream`.
    func forward(_ upstream: some Publisher<Output, Failure>) { forward(upstream) { self.finish($0) } }
}
