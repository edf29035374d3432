extension Publishers {
    /// Calls closures as events pass, and changes nothing.
    public struct HandleEvents<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        /// The publisher that is watched.
        public let upstream: Upstream
        fileprivate let onSubscription: ((any Subscription) -> Void)?
        fileprivate let onOutput: ((Output) -> Void)?
        fileprivate let onCompletion: ((Subscribers.Completion<Failure>) -> Void)?
        fileprivate let onCancel: (() -> Void)?
        fileprivate let onRequest: ((Subscribers.Demand) -> Void)?

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let isRunning = Locked(true)
            let watcher = AnySubscriber<Output, Failure> { subscription in
                onSubscription?(subscription)
                let watched = ClosureSubscription {
                    onRequest?($0)
                    subscription.request($0)
                } onCancel: {
                    if isRunning.exchange(false) { onCancel?() }
                    subscription.cancel()
                }
                subscriber.receive(subscription: watched)
            } receiveValue: { value in
                onOutput?(value)
                let demand: Subscribers.Demand = subscriber.receive(value)
                if demand > 0 { onRequest?(demand) }
                return demand
            } receiveCompletion: { completion in
                if isRunning.exchange(false) { onCompletion?(completion) }
                subscriber.receive(completion: completion)
            }
            upstream.subscribe(watcher)
        }
    }

    /// The result of `print`.
    public typealias Print = HandleEvents
}

extension Publisher {
    /// Calls closures as events pass.
    public func handleEvents(
        receiveSubscription: ((any Subscription) -> Void)? = nil, receiveOutput: ((Output) -> Void)? = nil,
        receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil, receiveCancel: (() -> Void)? = nil,
        receiveRequest: ((Subscribers.Demand) -> Void)? = nil
    ) -> Publishers.HandleEvents<Self> {
        Publishers.HandleEvents(
            upstream: self, onSubscription: receiveSubscription, onOutput: receiveOutput,
            onCompletion: receiveCompletion,
            onCancel: receiveCancel, onRequest: receiveRequest)
    }

    /// Writes a line for each event, to `stream` or else to standard output.
    public func print(_ prefix: String = "", to stream: (any TextOutputStream)? = nil) -> Publishers.Print<Self> {
        let destination = Locked(stream)
        func write(_ event: String) {
            let line: String = prefix.isEmpty ? event : "\(prefix): \(event)"
            if var stream = destination.value { stream.write(line + "\n") } else { Swift.print(line) }
        }
        return handleEvents(
            receiveSubscription: { write("receive subscription: (\(type(of: $0)))") },
            receiveOutput: { write("receive value: (\($0))") },
            receiveCompletion: { write($0.error.map { "receive error: (\($0))" } ?? "receive finished") },
            receiveCancel: { write("receive cancel") },
            receiveRequest: { write($0.max.map { "request max: (\($0))" } ?? "request unlimited") })
    }
}
