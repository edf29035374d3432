/// Starts one piece of work at once, and gives its result to every subscriber, early or late.
public final class Future<Output, Failure: Error>: Publisher {
    /// Takes the result. Only the first call counts.
    public typealias Promise = (Result<Output, Failure>) -> Void

    private struct State {
        var result: Result<Output, Failure>?
        var observers: [Promise] = []
    }

    private let state: Locked<State> = Locked(State())

    /// Runs `attemptToFulfill`, which calls the promise when it is done.
    public init(_ attemptToFulfill: @escaping (@escaping Promise) -> Void) {
        attemptToFulfill { [state] result in
            let before: State = state.withLock { exchange(&$0, with: State(result: $0.result ?? result)) }
            for observer in before.observers { observer(result) }
        }
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        let outlet = Outlet(subscriber)
        outlet.start()
        observe(outlet.finish(with:))
    }

    /// The value, once there is one.
    public var value: Output {
        get async throws { try await result().get() }
    }

    private func observe(_ observer: @escaping Promise) {
        let result: Result<Output, Failure>? = state.withLock {
            if $0.result == nil { $0.observers.append(observer) }
            return $0.result
        }
        if let result { observer(result) }
    }

    private func result() async -> Result<Output, Failure> {
        await withCheckedContinuation { continuation in observe { continuation.resume(returning: Locked($0)) } }.value
    }
}

extension Future where Failure == Never {
    /// The value, once there is one.
    public var value: Output {
        get async { await result().get() }
    }
}

extension Outlet {
    func finish(with result: Result<Output, Failure>) {
        switch result {
        case .success(let value): finish(after: .some(value))
        case .failure(let error): finish(.failure(error))
        }
    }
}
