/// What subjects share: any number of subscribers and, for some, a current value that newcomers are sent.
final class Broadcaster<Output, Failure: Error> {
    private struct State {
        var current: Output?
        var completion: Subscribers.Completion<Failure>?
        var outlets: [Outlet<Output, Failure>] = []
        var upstreams: [AnyCancellable] = []
    }

    private let state: Locked<State>

    init(current: Output? = nil) { state = Locked(State(current: current)) }

    func add(_ outlet: Outlet<Output, Failure>) {
        var completion: Subscribers.Completion<Failure>?
        outlet.start {
            completion = state.withLock {
                guard $0.completion == nil else { return $0.completion }
                $0.outlets.append(outlet)
                if let current = $0.current { outlet.enqueue(current) }
                return nil
            }
            outlet.own(AnyCancellable { self.state.withLock { $0.outlets.removeAll { $0 === outlet } } })
        }
        if let completion { outlet.finish(completion) }
    }

    func send(_ value: Output) {
        let before: State = state.withLock { state in
            let before: State = state
            if state.current != nil { state.current = value }
            return before
        }
        for outlet in before.outlets {
            if before.current == nil { outlet.offer(value) } else { outlet.sendLatest(value) }
        }
    }

    var isOpen: Bool { state.withLock { $0.completion == nil } }

    func finish(_ completion: Subscribers.Completion<Failure>) {
        let before: State = state.withLock { exchange(&$0, with: State(completion: $0.completion ?? completion)) }
        for outlet in before.outlets { outlet.finish(completion, isUrgent: true) }
    }

    /// Asks an upstream for everything, for as long as the subject lasts.
    func read(_ subscription: any Subscription) {
        let token = AnyCancellable(subscription)
        state.withLock { if $0.completion == nil { $0.upstreams.append(token) } }
        subscription.request(.unlimited)
    }
}
