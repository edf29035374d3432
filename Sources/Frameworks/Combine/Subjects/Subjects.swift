/// A subject that passes each value to whoever is asking at the time.
public final class PassthroughSubject<Output, Failure: Error>: Subject {
    private let broadcaster: Broadcaster<Output, Failure> = Broadcaster()

    /// Creates a subject with no subscribers.
    public init() {}

    public func send(_ value: Output) { broadcaster.send(value) }
    public func send(completion: Subscribers.Completion<Failure>) { broadcaster.finish(completion) }
    public func send(subscription: any Subscription) { broadcaster.read(subscription) }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        broadcaster.add(Outlet(subscriber))
    }
}

/// A subject that holds a value, and sends it to each new subscriber.
public final class CurrentValueSubject<Output, Failure: Error>: Subject {
    private let broadcaster: Broadcaster<Output, Failure>
    private let current: Locked<Output>

    /// Creates a subject that holds `value`.
    public init(_ value: Output) { (broadcaster, current) = (Broadcaster(current: .some(value)), Locked(value)) }

    /// The value, which is sent whenever it is set.
    public var value: Output {
        get { current.value }
        set {
            current.exchange(newValue)
            broadcaster.send(newValue)
        }
    }

    public func send(_ value: Output) { if broadcaster.isOpen { self.value = value } }
    public func send(completion: Subscribers.Completion<Failure>) { broadcaster.finish(completion) }
    public func send(subscription: any Subscription) { broadcaster.read(subscription) }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        broadcaster.add(Outlet(subscriber))
    }
}
