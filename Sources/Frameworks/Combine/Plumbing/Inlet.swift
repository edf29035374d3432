/// The receiving end of an operator or sink. It can be asked for values, or cancelled, before its subscription arrives.
final class Inlet<Input, Failure: Error>: Subscriber, Subscription {
    private struct Handlers {
        let value: (Input, Inlet) -> Void
        let completion: (Subscribers.Completion<Failure>) -> Void
    }

    private struct State {
        var handlers: Handlers?
        var subscription: (any Subscription)?
        /// Demand not yet passed on. During `receive` it is returned instead, so that publishers need not recurse.
        var unsent: Subscribers.Demand = .none
        var receiveDepth: Int = 0
    }

    private let state: Locked<State>

    init(
        valueAndInlet: @escaping (Input, Inlet) -> Void, completion: @escaping (Subscribers.Completion<Failure>) -> Void
    ) {
        state = Locked(State(handlers: Handlers(value: valueAndInlet, completion: completion)))
    }

    convenience init(value: @escaping (Input) -> Void, completion: @escaping (Subscribers.Completion<Failure>) -> Void)
    {
        self.init(valueAndInlet: { input, _ in value(input) }, completion: completion)
    }

    func receive(subscription: any Subscription) {
        let isWanted: Bool = state.withLock {
            guard $0.handlers != nil, $0.subscription == nil else { return false }
            $0.subscription = subscription
            return true
        }
        if isWanted { request(.none) } else { subscription.cancel() }
    }

    func receive(_ input: Input) -> Subscribers.Demand {
        let handlers: Handlers? = state.withLock {
            $0.receiveDepth += 1
            return $0.handlers
        }
        handlers?.value(input, self)
        return state.withLock {
            $0.receiveDepth -= 1
            return exchange(&$0.unsent, with: .none)
        }
    }

    func receive(completion: Subscribers.Completion<Failure>) {
        state.exchange(State()).handlers?.completion(completion)
    }

    func request(_ demand: Subscribers.Demand) {
        let ready: (subscription: any Subscription, demand: Subscribers.Demand)? = state.withLock {
            $0.unsent += demand
            guard let subscription = $0.subscription, $0.receiveDepth == 0, $0.unsent > 0 else { return nil }
            return (subscription, exchange(&$0.unsent, with: .none))
        }
        if let ready { ready.subscription.request(ready.demand) }
    }

    func cancel() { state.exchange(State()).subscription?.cancel() }
}
