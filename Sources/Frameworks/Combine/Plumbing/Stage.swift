extension Publishers {
    /// The one type behind most operators. `Publishers.Map`, `Publishers.Filter` and the others are names for it.
    ///
    /// Operators that nest such publishers spell it out: through the names, Swift 6.3's indexer crashes on them.
    public struct _Stage<Upstream: Publisher, Output, Failure: Error>: Publisher {
        /// The publisher that this one reads.
        public let upstream: Upstream
        /// Runs once for each subscriber, so its local variables are that subscription's state.
        let connect: (Outlet<Output, Failure>) -> Void

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let outlet = Outlet(subscriber)
            outlet.start()
            connect(outlet)
        }
    }

    /// A stage that keeps the types of its upstream's values and errors.
    public typealias _Passing<Upstream: Publisher> = _Stage<Upstream, Upstream.Output, Upstream.Failure>
}

/// What an operator does with one value.
enum Step<Output> {
    case emit(Output)
    case skip
    case finish(after: Output?)
}

extension Publisher {
    func stage<Result, Fault>(_ connect: @escaping (Outlet<Result, Fault>) -> Void)
        -> Publishers._Stage<Self, Result, Fault>
    {
        Publishers._Stage(upstream: self, connect: connect)
    }

    /// An operator that gives at most one value for each that it reads, and perhaps one more at the end.
    ///
    /// `fault` converts upstream's errors. What `step` throws must be a `Fault` already.
    func machine<State, Result, Fault>(
        _ initial: State, fault: @escaping (Failure) -> Fault, atEnd: @escaping (State) -> Result? = { _ in nil },
        step: @escaping (inout State, Output) throws(Fault) -> Step<Result>
    ) -> Publishers._Stage<Self, Result, Fault> {
        stage { outlet in
            var state: State = initial
            func read(_ value: Output, from inlet: Inlet<Output, Failure>) {
                // Moved out and back, so that a closure which feeds its own publisher is no overlapping access.
                var working: State = state
                do throws(Fault) {
                    let next: Step<Result> = try step(&working, value)
                    state = working
                    switch next {
                    case .emit(let result): outlet.send(result)
                    case .skip: inlet.request(.max(1))
                    case .finish(let last): outlet.finish(after: last)
                    }
                } catch {
                    outlet.finish(.failure(error))
                }
            }
            outlet.attach(self, prepare: outlet.forwardDemand, value: read) {
                outlet.finish($0.map(fault), after: $0.error == nil ? atEnd(state) : nil)
            }
        }
    }

    /// A ``machine`` that adds no errors of its own.
    func stepping<State, Result>(
        _ initial: State, atEnd: @escaping (State) -> Result? = { _ in nil },
        _ step: @escaping (inout State, Output) -> Step<Result>
    ) -> Publishers._Stage<Self, Result, Failure> {
        machine(initial, fault: { $0 }, atEnd: atEnd) { (state, value) throws(Failure) in step(&state, value) }
    }

    /// A ``machine`` that fails with whatever `step` throws.
    func tryStepping<State, Result>(
        _ initial: State, atEnd: @escaping (State) -> Result? = { _ in nil },
        _ step: @escaping (inout State, Output) throws -> Step<Result>
    ) -> Publishers._Stage<Self, Result, any Error> {
        machine(initial, fault: { $0 as any Error }, atEnd: atEnd, step: step)
    }
}
