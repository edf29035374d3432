/// Counts an operator's inputs, and ends its outlet when the last finishes or any fails.
struct RunningInputs<Output, Failure: Error> {
    private let count: Locked<Int>
    private let outlet: Outlet<Output, Failure>

    init(_ count: Int, of outlet: Outlet<Output, Failure>) {
        (self.count, self.outlet) = (Locked(count), outlet)
        if count == 0 { outlet.finish() }
    }

    func add() { count.withLock { $0 += 1 } }

    func end(_ completion: Subscribers.Completion<Failure>) {
        let before: Int = count.withLock { exchange(&$0, with: $0 - 1) }
        if before == 1 || completion.error != nil { outlet.finish(completion) }
    }
}

extension Outlet {
    /// Passes on the values of one of several inputs. Unless demand is unlimited, it is asked for one value at a time,
    /// and for the next when that has been delivered, so that no input can flood the others out.
    func merge(
        _ input: some Publisher<Output, Failure>, as key: CombineIdentifier = CombineIdentifier(),
        completion: @escaping (Completion) -> Void
    ) {
        let isUnlimited: Bool = isUnlimited
        attach(input, as: key, prepare: { $0.request(isUnlimited ? .unlimited : .max(1)) }) { value, inlet in
            self.send(value, then: isUnlimited ? nil : { inlet.request(.max(1)) })
        } completion: {
            completion($0)
        }
    }

    /// Publishes the latest values of both inputs whenever one changes.
    func combineLatest<A, B>(_ first: some Publisher<A, Failure>, _ second: some Publisher<B, Failure>)
    where Output == (A, B) {
        let running = RunningInputs(2, of: self)
        var latest: (A?, B?) = (nil, nil)
        func publish() { if let a = latest.0, let b = latest.1 { sendLatest((a, b)) } }
        read(first, store: { latest.0 = $0 }, then: publish, completion: running.end)
        read(second, store: { latest.1 = $0 }, then: publish, completion: running.end)
    }

    /// Publishes the inputs' first values together, then their second, and so on.
    func zip<A, B>(_ first: some Publisher<A, Failure>, _ second: some Publisher<B, Failure>) where Output == (A, B) {
        var queues: (Queue<A>, Queue<B>) = (Queue(), Queue())
        var hasEnded: [Bool] = [false, false]
        func advance() {
            if !queues.1.isEmpty, let a = queues.0.pop(), let b = queues.1.pop() { send((a, b)) }
            if (hasEnded[0] && queues.0.isEmpty) || (hasEnded[1] && queues.1.isEmpty) { finish() }
        }
        func end(_ side: Int, _ completion: Completion) {
            hasEnded[side] = true
            if completion.error == nil { advance() } else { finish(completion) }
        }
        read(first, store: { queues.0.push($0) }, then: advance) { end(0, $0) }
        read(second, store: { queues.1.push($0) }, then: advance) { end(1, $0) }
    }

    /// Reads one of several inputs whose handlers share state.
    private func read<Input>(
        _ input: some Publisher<Input, Failure>, store: @escaping (Input) -> Void, then react: @escaping () -> Void,
        completion: @escaping (Completion) -> Void
    ) {
        attach(input, prepare: forwardDemand) { value, _ in
            self.exclusively {
                store(value)
                react()
            }
        } completion: { end in
            self.exclusively { completion(end) }
        }
    }
}
