/// Receives a publisher's values, at the pace that it asks for.
public protocol Subscriber<Input, Failure>: CustomCombineIdentifierConvertible {
    /// The type of the values.
    associatedtype Input
    /// The type of the error.
    associatedtype Failure: Error

    /// Takes the subscription through which to ask for values.
    func receive(subscription: any Subscription)
    /// Takes a value, and returns how many more it now wants.
    func receive(_ input: Input) -> Subscribers.Demand
    /// Learns that no more values will come.
    func receive(completion: Subscribers.Completion<Failure>)
}

extension Subscriber where Input == Void {
    /// Takes a signal.
    public func receive() -> Subscribers.Demand { receive(()) }
}

/// The link between a publisher and one subscriber.
public protocol Subscription: Cancellable, CustomCombineIdentifierConvertible {
    /// Asks for more values.
    func request(_ demand: Subscribers.Demand)
}

/// The namespace of ready-made subscriptions.
public enum Subscriptions {
    /// A subscription to nothing.
    public static var empty: any Subscription { Inlet<Never, Never>(value: { _ in }, completion: { _ in }) }
}

/// The namespace of subscribers and their signals.
public enum Subscribers {
    /// How a publisher ended.
    @frozen public enum Completion<Failure: Error>: Sendable {
        /// It delivered all its values.
        case finished
        /// It stopped with an error.
        case failure(Failure)

        var error: Failure? {
            if case .failure(let error) = self { error } else { nil }
        }

        func map<Other: Error>(_ transform: (Failure) -> Other) -> Completion<Other> {
            error.map { .failure(transform($0)) } ?? .finished
        }
    }
}

extension Subscribers.Completion: Equatable where Failure: Equatable {}
extension Subscribers.Completion: Hashable where Failure: Hashable {}

/// A subscriber whose own type is hidden, or one made of closures.
public struct AnySubscriber<Input, Failure: Error>: Subscriber {
    public let combineIdentifier: CombineIdentifier
    private let onSubscription: ((any Subscription) -> Void)?
    private let onValue: ((Input) -> Subscribers.Demand)?
    private let onCompletion: ((Subscribers.Completion<Failure>) -> Void)?

    /// Wraps `subscriber`.
    public init<S: Subscriber>(_ subscriber: S) where S.Input == Input, S.Failure == Failure {
        combineIdentifier = subscriber.combineIdentifier
        onSubscription = subscriber.receive(subscription:)
        onValue = subscriber.receive(_:)
        onCompletion = subscriber.receive(completion:)
    }

    /// Creates a subscriber that feeds `subject`.
    public init<S: Subject>(_ subject: S) where S.Output == Input, S.Failure == Failure {
        self.init(
            receiveSubscription: subject.send(subscription:),
            receiveValue: {
                subject.send($0)
                return .none
            }, receiveCompletion: subject.send(completion:))
    }

    /// Creates a subscriber from closures.
    public init(
        receiveSubscription: ((any Subscription) -> Void)? = nil, receiveValue: ((Input) -> Subscribers.Demand)? = nil,
        receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil
    ) {
        combineIdentifier = CombineIdentifier()
        (onSubscription, onValue, onCompletion) = (receiveSubscription, receiveValue, receiveCompletion)
    }

    public func receive(subscription: any Subscription) { onSubscription?(subscription) }
    public func receive(_ input: Input) -> Subscribers.Demand { onValue?(input) ?? .none }
    public func receive(completion: Subscribers.Completion<Failure>) { onCompletion?(completion) }
}
