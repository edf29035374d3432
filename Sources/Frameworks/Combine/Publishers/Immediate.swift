extension Subscriber {
    /// Sends at most one value, and then the completion if there is one.
    fileprivate func play(_ value: Input?, then completion: Subscribers.Completion<Failure>?) {
        let outlet = Outlet(self)
        outlet.start()
        if let completion { outlet.finish(completion, after: value) }
    }
}

/// Publishes one value and finishes.
public struct Just<Output>: Publisher {
    public typealias Failure = Never

    /// The value.
    public let output: Output

    /// Creates a publisher of `output`.
    public init(_ output: Output) { self.output = output }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Never {
        subscriber.play(.some(output), then: .finished)
    }
}

extension Just: Equatable where Output: Equatable {}

/// Publishes no values.
public struct Empty<Output, Failure: Error>: Publisher, Equatable {
    /// Whether it finishes, rather than staying silent for ever.
    public let completeImmediately: Bool

    /// Creates a publisher of nothing.
    public init(completeImmediately: Bool = true) { self.completeImmediately = completeImmediately }

    /// Creates a publisher of nothing, naming its types.
    public init(completeImmediately: Bool = true, outputType: Output.Type, failureType: Failure.Type) {
        self.init(completeImmediately: completeImmediately)
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        subscriber.play(nil, then: completeImmediately ? .finished : nil)
    }
}

/// Fails at once.
public struct Fail<Output, Failure: Error>: Publisher {
    /// The error.
    public let error: Failure

    /// Creates a publisher that fails with `error`.
    public init(error: Failure) { self.error = error }

    /// Creates a publisher that fails, naming its type of value.
    public init(outputType: Output.Type, failure: Failure) { error = failure }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        subscriber.play(nil, then: .failure(error))
    }
}

/// Makes a fresh publisher for each subscriber.
public struct Deferred<DeferredPublisher: Publisher>: Publisher {
    public typealias Output = DeferredPublisher.Output
    public typealias Failure = DeferredPublisher.Failure

    /// Makes the publisher.
    public let createPublisher: () -> DeferredPublisher

    /// Creates a publisher that calls `createPublisher` on each subscription.
    public init(createPublisher: @escaping () -> DeferredPublisher) { self.createPublisher = createPublisher }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        createPublisher().subscribe(subscriber)
    }
}

extension Result {
    /// Publishes a result's value and finishes, or fails with its error.
    public struct Publisher: Combine.Publisher {
        public typealias Output = Success

        /// The result.
        public let result: Result

        /// Creates a publisher of `result`.
        public init(_ result: Result) { self.result = result }
        /// Creates a publisher of a value.
        public init(_ output: Success) { result = .success(output) }
        /// Creates a publisher that fails.
        public init(_ failure: Failure) { result = .failure(failure) }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Success, S.Failure == Failure {
            let outlet = Outlet(subscriber)
            outlet.start()
            outlet.finish(with: result)
        }
    }

    /// A publisher of this result.
    public var publisher: Publisher { Publisher(self) }
}

extension Optional {
    /// Publishes an optional's value, if it has one, and finishes.
    public struct Publisher: Combine.Publisher {
        public typealias Output = Wrapped
        public typealias Failure = Never

        /// The optional.
        public let output: Wrapped?

        /// Creates a publisher of `output`.
        public init(_ output: Wrapped?) { self.output = output }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Wrapped, S.Failure == Never {
            subscriber.play(output, then: .finished)
        }
    }

    /// A publisher of this optional's value.
    public var publisher: Publisher { Publisher(self) }
}
