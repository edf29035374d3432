extension Publishers {
    /// The result of `mapError`.
    public typealias MapError<Upstream: Publisher, Failure: Error> = _Stage<Upstream, Upstream.Output, Failure>
    /// The result of `setFailureType`.
    public typealias SetFailureType = MapError
    /// The result of `catch`.
    public typealias Catch<Upstream: Publisher, NewPublisher: Publisher> = MapError<Upstream, NewPublisher.Failure>
    /// The result of `tryCatch`.
    public typealias TryCatch<Upstream: Publisher, NewPublisher> = MapError<Upstream, any Error>
    /// The result of `replaceError`.
    public typealias ReplaceError<Upstream: Publisher> = MapError<Upstream, Never>
    /// The result of `assertNoFailure`.
    public typealias AssertNoFailure = ReplaceError
    /// The result of `retry`.
    public typealias Retry = _Passing
}

extension Publisher {
    /// Transforms the error.
    public func mapError<E: Error>(_ transform: @escaping (Failure) -> E) -> Publishers.MapError<Self, E> {
        stage { outlet in outlet.forward(self) { outlet.finish($0.map(transform)) } }
    }

    /// Gives a publisher that cannot fail the error type of others.
    public func setFailureType<E: Error>(to failureType: E.Type) -> Publishers.SetFailureType<Self, E>
    where Failure == Never {
        stage { outlet in outlet.forward(self) { _ in outlet.finish() } }
    }

    /// Carries on with another publisher after an error.
    public func `catch`<P: Publisher>(_ handler: @escaping (Failure) -> P) -> Publishers.Catch<Self, P>
    where P.Output == Output {
        stage { outlet in
            outlet.forward(self) { if let error = $0.error { outlet.forward(handler(error)) } else { outlet.finish() } }
        }
    }

    /// Like `catch`, and fails when the handler throws.
    public func tryCatch<P: Publisher>(_ handler: @escaping (Failure) throws -> P) -> Publishers.TryCatch<Self, P>
    where P.Output == Output {
        self.catch { error in
            Result { try handler(error) }.publisher.flatMap { $0.mapError { $0 as any Error } }
        }
    }

    /// Publishes `output` in the place of an error, and finishes.
    public func replaceError(with output: Output) -> Publishers.ReplaceError<Self> { self.catch { _ in Just(output) } }

    /// Stops the program on an error.
    public func assertNoFailure(_ prefix: String = "", file: StaticString = #file, line: UInt = #line)
        -> Publishers.AssertNoFailure<Self>
    {
        mapError { fatalError(prefix.isEmpty ? "\($0)" : "\(prefix): \($0)", file: file, line: line) }
    }

    /// Subscribes again after an error, up to `retries` times.
    public func retry(_ retries: Int) -> Publishers.Retry<Self> {
        stage { outlet in
            // Attempts that fail at once are run in a loop, so that many retries do not exhaust the stack.
            let owed: Locked<Int> = Locked(0)
            var remaining: Int = retries
            func attempt() {
                guard owed.withLock({ exchange(&$0, with: $0 + 1) }) == 0 else { return }
                repeat {
                    outlet.forward(self) {
                        guard $0.error != nil, remaining > 0 else { return outlet.finish($0) }
                        remaining -= 1
                        attempt()
                    }
                } while owed.withLock({ exchange(&$0, with: $0 - 1) }) > 1
            }
            attempt()
        }
    }
}
