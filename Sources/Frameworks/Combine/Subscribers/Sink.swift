extension Subscribers {
    /// A subscriber that asks for everything and hands it to closures.
    public final class Sink<Input, Failure: Error>: Subscriber, Cancellable {
        private let inlet: Inlet<Input, Failure>

        /// Creates a sink from its closures.
        public init(receiveCompletion: @escaping (Completion<Failure>) -> Void, receiveValue: @escaping (Input) -> Void)
        {
            inlet = Inlet(value: receiveValue, completion: receiveCompletion)
            inlet.request(.unlimited)
        }

        public func receive(subscription: any Subscription) { inlet.receive(subscription: subscription) }
        public func receive(_ input: Input) -> Demand { inlet.receive(input) }
        public func receive(completion: Completion<Failure>) { inlet.receive(completion: completion) }
        public func cancel() { inlet.cancel() }
    }

    /// A subscriber that writes each value to a property.
    public final class Assign<Root, Input>: Subscriber, Cancellable {
        private let sink: Sink<Input, Never>

        /// Creates a subscriber that keeps `object` until the values end.
        public init(object: Root, keyPath: ReferenceWritableKeyPath<Root, Input>) {
            sink = Sink(receiveCompletion: { _ in }, receiveValue: { object[keyPath: keyPath] = $0 })
        }

        public func receive(subscription: any Subscription) { sink.receive(subscription: subscription) }
        public func receive(_ input: Input) -> Demand { sink.receive(input) }
        public func receive(completion: Completion<Never>) { sink.receive(completion: completion) }
        public func cancel() { sink.cancel() }
    }
}

extension Publisher {
    /// Hands the values and the completion to closures, for as long as the result is kept.
    public func sink(
        receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void, receiveValue: @escaping (Output) -> Void
    ) -> AnyCancellable {
        let sink = Subscribers.Sink(receiveCompletion: receiveCompletion, receiveValue: receiveValue)
        subscribe(sink)
        return AnyCancellable(sink)
    }
}

extension Publisher where Failure == Never {
    /// Hands the values to a closure, for as long as the result is kept.
    public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
        sink(receiveCompletion: { _ in }, receiveValue: receiveValue)
    }

    /// Writes the values to a property, for as long as the result is kept.
    public func assign<Root>(to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root) -> AnyCancellable {
        let assign = Subscribers.Assign(object: object, keyPath: keyPath)
        subscribe(assign)
        return AnyCancellable(assign)
    }
}
