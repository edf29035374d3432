extension Publishers {
    /// The result of `flatMap`.
    public typealias FlatMap<NewPublisher: Publisher, Upstream: Publisher> = _Stage<
        Upstream, NewPublisher.Output, NewPublisher.Failure
    >
    /// The result of `switchToLatest`.
    public typealias SwitchToLatest = FlatMap

    /// Publishes all of one publisher and then all of another.
    public struct Concatenate<Prefix: Publisher, Suffix: Publisher>: Publisher
    where Prefix.Output == Suffix.Output, Prefix.Failure == Suffix.Failure {
        public typealias Output = Suffix.Output
        public typealias Failure = Suffix.Failure

        /// The publisher that goes first.
        public let prefix: Prefix
        /// The publisher that goes second.
        public let suffix: Suffix

        /// Joins two publishers end to end.
        public init(prefix: Prefix, suffix: Suffix) { (self.prefix, self.suffix) = (prefix, suffix) }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let outlet = Outlet(subscriber)
            outlet.start()
            outlet.forward(prefix) { if $0.error == nil { outlet.forward(suffix) } else { outlet.finish($0) } }
        }
    }
}

extension Publisher {
    /// Turns each value into a publisher, and merges up to `maxPublishers` of them at a time.
    public func flatMap<T, P: Publisher>(
        maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
    ) -> Publishers.FlatMap<P, Self> where T == P.Output, P.Failure == Failure {
        stage { outlet in
            let running = RunningInputs(1, of: outlet)
            outlet.attach(self, prepare: { $0.request(maxPublishers) }) { value, outer in
                running.add()
                outlet.merge(transform(value)) {
                    running.end($0)
                    if maxPublishers != .unlimited { outer.request(.max(1)) }
                }
            } completion: {
                running.end($0)
            }
        }
    }

    /// Flattens publishers that cannot fail.
    public func flatMap<P: Publisher>(
        maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
    )
        -> Publishers._Stage<Self, P.Output, Failure> where P.Failure == Never
    {
        flatMap(maxPublishers: maxPublishers) { transform($0).setFailureType(to: Failure.self) }
    }

    /// Publishes the values of whichever publisher came last.
    public func switchToLatest() -> Publishers.SwitchToLatest<Output, Self>
    where Output: Publisher, Output.Failure == Failure {
        stage { outlet in
            let running = RunningInputs(1, of: outlet)
            let latest: Locked<AnyCancellable?> = Locked(nil)
            outlet.attach(self, prepare: { $0.request(.unlimited) }) { publisher, _ in
                running.add()
                let key = CombineIdentifier()
                let turn = AnyCancellable {
                    outlet.release(key)
                    running.end(.finished)
                }
                latest.exchange(turn)?.cancel()
                outlet.merge(publisher, as: key) { if $0.error == nil { turn.cancel() } else { outlet.finish($0) } }
            } completion: {
                running.end($0)
            }
        }
    }

    /// Publishes the values of whichever publisher came last, when those cannot fail.
    public func switchToLatest() -> Publishers._Stage<Self, Output.Output, Failure>
    where Output: Publisher, Output.Failure == Never {
        stage { $0.forward(map { $0.setFailureType(to: Failure.self) }.switchToLatest()) }
    }

    /// Publishes `publisher` first.
    public func prepend<P: Publisher>(_ publisher: P) -> Publishers.Concatenate<P, Self>
    where P.Output == Output, P.Failure == Failure {
        Publishers.Concatenate(prefix: publisher, suffix: self)
    }

    /// Publishes a sequence first.
    public func prepend<S: Sequence>(_ elements: S) -> Publishers.Concatenate<Publishers.Sequence<S, Failure>, Self>
    where S.Element == Output {
        prepend(Publishers.Sequence(sequence: elements))
    }

    /// Publishes some values first.
    public func prepend(_ elements: Output...) -> Publishers.Concatenate<Publishers.Sequence<[Output], Failure>, Self> {
        prepend(Publishers.Sequence(sequence: elements))
    }

    /// Publishes `publisher` afterwards.
    public func append<P: Publisher>(_ publisher: P) -> Publishers.Concatenate<Self, P>
    where P.Output == Output, P.Failure == Failure {
        Publishers.Concatenate(prefix: self, suffix: publisher)
    }

    /// Publishes a sequence afterwards.
    public func append<S: Sequence>(_ elements: S) -> Publishers.Concatenate<Self, Publishers.Sequence<S, Failure>>
    where S.Element == Output {
        append(Publishers.Sequence(sequence: elements))
    }

    /// Publishes some values afterwards.
    public func append(_ elements: Output...) -> Publishers.Concatenate<Self, Publishers.Sequence<[Output], Failure>> {
        append(Publishers.Sequence(sequence: elements))
    }
}

// A publisher that cannot fail takes on the error type of what it flattens.
extension Publisher where Failure == Never {
    /// Flattens publishers that can fail.
    public func flatMap<P: Publisher>(
        maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
    )
        -> Publishers.FlatMap<P, Publishers.SetFailureType<Self, P.Failure>>
    {
        setFailureType(to: P.Failure.self).flatMap(maxPublishers: maxPublishers, transform)
    }

    /// Flattens publishers that cannot fail either.
    public func flatMap<P: Publisher>(
        maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
    )
        -> Publishers.FlatMap<P, Self> where P.Failure == Never
    {
        flattening(maxPublishers, transform)
    }

    /// Publishes the values of whichever publisher came last, when those can fail.
    public func switchToLatest() -> Publishers.SwitchToLatest<Output, Publishers.SetFailureType<Self, Output.Failure>>
    where Output: Publisher {
        setFailureType(to: Output.Failure.self).switching()
    }

    /// Publishes the values of whichever publisher came last, when those cannot fail either.
    public func switchToLatest() -> Publishers.SwitchToLatest<Output, Self>
    where Output: Publisher, Output.Failure == Never {
        switching()
    }
}

// With no error type known, only the general overloads can be chosen.
extension Publisher {
    fileprivate func flattening<P: Publisher>(_ limit: Subscribers.Demand, _ transform: @escaping (Output) -> P)
        -> Publishers.FlatMap<P, Self> where P.Failure == Failure
    {
        flatMap(maxPublishers: limit, transform)
    }

    fileprivate func switching() -> Publishers.SwitchToLatest<Output, Self>
    where Output: Publisher, Output.Failure == Failure {
        switchToLatest()
    }
}
