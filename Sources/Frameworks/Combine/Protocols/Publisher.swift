/// A source of values over time, which ends by finishing or failing.
public protocol Publisher<Output, Failure> {
    /// The type of the values.
    associatedtype Output
    /// The type of the error; `Never` when it cannot fail.
    associatedtype Failure: Error

    /// Starts delivering to `subscriber`.
    func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure
}

/// A publisher that produces nothing until it is connected.
public protocol ConnectablePublisher<Output, Failure>: Publisher {
    /// Starts producing values, until the result is cancelled.
    func connect() -> any Cancellable
}

/// A publisher that other code feeds.
public protocol Subject<Output, Failure>: AnyObject, Publisher {
    /// Sends a value to the subscribers.
    func send(_ value: Output)
    /// Ends the subject.
    func send(completion: Subscribers.Completion<Failure>)
    /// Hands the subject a subscription to ask for values.
    func send(subscription: any Subscription)
}

extension Subject where Output == Void {
    /// Signals the subscribers.
    public func send() { send(()) }
}

/// The namespace of the publishers that operators return.
public enum Publishers {}

extension Publisher {
    /// Attaches a subscriber.
    public func subscribe<S: Subscriber>(_ subscriber: S) where S.Input == Output, S.Failure == Failure {
        receive(subscriber: subscriber)
    }

    /// Feeds a subject, until the result is cancelled.
    public func subscribe<S: Subject>(_ subject: S) -> AnyCancellable where S.Output == Output, S.Failure == Failure {
        let inlet = Inlet<Output, Failure>(value: subject.send, completion: subject.send(completion:))
        subscribe(inlet)
        subject.send(subscription: inlet)
        return AnyCancellable(inlet)
    }

    /// Hides this publisher's type.
    public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { AnyPublisher(self) }
}

/// A publisher whose own type is hidden.
public struct AnyPublisher<Output, Failure: Error>: Publisher, CustomStringConvertible {
    private let base: any Publisher<Output, Failure>

    /// Wraps `publisher`.
    public init<P: Publisher>(_ publisher: P) where P.Output == Output, P.Failure == Failure { base = publisher }

    /// The type's name.
    public var description: String { "AnyPublisher" }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        base.receive(subscriber: subscriber)
    }
}
