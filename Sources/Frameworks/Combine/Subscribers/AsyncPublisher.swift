/// A publisher's values as an asynchronous sequence that may throw.
public struct AsyncThrowingPublisher<P: Publisher>: AsyncSequence {
    public typealias Element = P.Output

    /// Asks the publisher for one value at a time.
    public struct Iterator: AsyncIteratorProtocol {
        fileprivate var reader: Reader<P>

        /// The next value; `nil` after the last, or when the task is cancelled.
        public mutating func next() async throws -> P.Output? { try await reader.next()?.get() }
    }

    private let publisher: P

    /// Wraps `publisher`.
    public init(_ publisher: P) { self.publisher = publisher }

    /// Subscribes to the publisher.
    public func makeAsyncIterator() -> Iterator { Iterator(reader: Reader(publisher)) }
}

/// A publisher's values as an asynchronous sequence.
public struct AsyncPublisher<P: Publisher>: AsyncSequence where P.Failure == Never {
    public typealias Element = P.Output

    /// Asks the publisher for one value at a time.
    public struct Iterator: AsyncIteratorProtocol {
        fileprivate var reader: Reader<P>

        /// The next value; `nil` after the last, or when the task is cancelled.
        public mutating func next() async -> P.Output? { await reader.next()?.get() }
    }

    private let publisher: P

    /// Wraps `publisher`.
    public init(_ publisher: P) { self.publisher = publisher }

    /// Subscribes to the publisher.
    public func makeAsyncIterator() -> Iterator { Iterator(reader: Reader(publisher)) }
}

private struct Reader<P: Publisher> {
    typealias Event = Result<P.Output, P.Failure>

    private var events: AsyncStream<Locked<Event>>.Iterator
    private let inlet: Inlet<P.Output, P.Failure>
    private let lifetime: AnyCancellable

    init(_ publisher: P) {
        let (stream, continuation) = AsyncStream<Locked<Event>>.makeStream()
        events = stream.makeAsyncIterator()
        inlet = Inlet(value: { continuation.yield(Locked(.success($0))) }) {
            if let error = $0.error { continuation.yield(Locked(.failure(error))) }
            continuation.finish()
        }
        lifetime = AnyCancellable(inlet)
        publisher.subscribe(inlet)
    }

    mutating func next() async -> Event? {
        inlet.request(.max(1))
        guard !Task.isCancelled, let event = await events.next() else {
            lifetime.cancel()
            return nil
        }
        return event.value
    }
}

extension Publisher {
    /// The values, for `for try await`.
    public var values: AsyncThrowingPublisher<Self> { AsyncThrowingPublisher(self) }
}

extension Publisher where Failure == Never {
    /// The values, for `for await`.
    public var values: AsyncPublisher<Self> { AsyncPublisher(self) }
}
