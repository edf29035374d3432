extension Publishers {
    /// Feeds one subscription to many subscribers through a subject, once connected.
    public final class Multicast<Upstream: Publisher, SubjectType: Subject>: ConnectablePublisher
    where Upstream.Output == SubjectType.Output, Upstream.Failure == SubjectType.Failure {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        /// The publisher that is shared.
        public let upstream: Upstream
        private let subject: SubjectType

        /// Shares `upstream` through the subject that `createSubject` makes.
        public init(upstream: Upstream, createSubject: @escaping () -> SubjectType) {
            (self.upstream, subject) = (upstream, createSubject())
        }

        public func connect() -> any Cancellable { upstream.subscribe(subject) }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            subject.subscribe(subscriber)
        }
    }

    /// The result of `makeConnectable`.
    public typealias MakeConnectable<Upstream: Publisher> = Multicast<
        Upstream, PassthroughSubject<Upstream.Output, Upstream.Failure>
    >
    /// The result of `share`.
    public typealias Share = _Passing
    /// The result of `autoconnect`.
    public typealias Autoconnect<Upstream: ConnectablePublisher> = _Passing<Upstream>
    /// The result of `buffer`.
    public typealias Buffer = _Passing

    /// How a buffer asks for values.
    public enum PrefetchStrategy: Hashable, Sendable {
        /// As many as it has room for.
        case keepFull
        /// All that there are.
        case byRequest
    }

    /// What a full buffer does with another value.
    public enum BufferingStrategy<Failure: Error> {
        /// Drops that value.
        case dropNewest
        /// Drops the value that has waited longest.
        case dropOldest
        /// Fails.
        case customError(() -> Failure)
    }
}

extension Publisher {
    /// Shares this publisher through a new subject, once connected.
    public func multicast<S: Subject>(_ createSubject: @escaping () -> S) -> Publishers.Multicast<Self, S>
    where S.Output == Output, S.Failure == Failure {
        Publishers.Multicast(upstream: self, createSubject: createSubject)
    }

    /// Shares this publisher through `subject`, once connected.
    public func multicast<S: Subject>(subject: S) -> Publishers.Multicast<Self, S>
    where S.Output == Output, S.Failure == Failure {
        multicast { subject }
    }

    /// Holds back the values until `connect` is called.
    public func makeConnectable() -> Publishers.MakeConnectable<Self> where Failure == Never {
        multicast(subject: PassthroughSubject())
    }

    /// Lets all subscribers share one subscription.
    public func share() -> Publishers.Share<Self> {
        stage(multicast(subject: PassthroughSubject()).autoconnect().connect)
    }

    /// Keeps up to `size` values until they are asked for.
    public func buffer(
        size: Int, prefetch: Publishers.PrefetchStrategy, whenFull: Publishers.BufferingStrategy<Failure>
    )
        -> Publishers.Buffer<Self>
    {
        stage { outlet in
            outlet.attach(self, prepare: { $0.request(prefetch == .keepFull ? .max(size) : .unlimited) }) {
                value, inlet in
                if outlet.backlog >= size {
                    switch whenFull {
                    case .dropNewest: return
                    case .dropOldest: outlet.dropOldest()
                    case .customError(let makeError): return outlet.finish(.failure(makeError()))
                    }
                }
                outlet.send(value, then: prefetch == .keepFull ? { inlet.request(.max(1)) } : nil)
            } completion: {
                outlet.finish($0)
            }
        }
    }
}

extension ConnectablePublisher {
    /// Connects when the first subscriber comes, and disconnects when the last has gone.
    public func autoconnect() -> Publishers.Autoconnect<Self> {
        let shared: Locked<WeakConnection> = Locked(WeakConnection())
        return stage { outlet in
            outlet.forward(self)
            let (connection, isNew): (Connection, Bool) = shared.withLock {
                if let existing = $0.connection { return (existing, false) }
                let connection = Connection()
                $0.connection = connection
                return (connection, true)
            }
            outlet.own(AnyCancellable { withExtendedLifetime(connection) {} })
            if isNew, outlet.isOpen { connection.token = AnyCancellable(connect()) }
        }
    }
}

/// Each subscription holds the connection, so it is cancelled when the last lets go.
private final class Connection {
    var token: AnyCancellable?
}

private struct WeakConnection {
    weak var connection: Connection?
}
