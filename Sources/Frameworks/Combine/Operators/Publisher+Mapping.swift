extension Publishers {
    /// The result of `map`.
    public typealias Map<Upstream: Publisher, Output> = _Stage<Upstream, Output, Upstream.Failure>
    /// The result of `tryMap`.
    public typealias TryMap<Upstream: Publisher, Output> = _Stage<Upstream, Output, any Error>
    /// The result of `map` with a key path.
    public typealias MapKeyPath = Map
    /// The result of `compactMap`.
    public typealias CompactMap = Map
    /// The result of `tryCompactMap`.
    public typealias TryCompactMap = TryMap
    /// The result of `scan`.
    public typealias Scan = Map
    /// The result of `tryScan`.
    public typealias TryScan = TryMap
    /// The result of `decode`.
    public typealias Decode<Upstream: Publisher, Output, Coder> = TryMap<Upstream, Output>
    /// The result of `encode`.
    public typealias Encode<Upstream: Publisher, Coder: TopLevelEncoder> = TryMap<Upstream, Coder.Output>
}

/// Reads a value from data of some format.
public protocol TopLevelDecoder {
    /// The type of the data.
    associatedtype Input
    /// Reads a value of `type`.
    func decode<T: Decodable>(_ type: T.Type, from: Input) throws -> T
}

/// Writes a value as data of some format.
public protocol TopLevelEncoder {
    /// The type of the data.
    associatedtype Output
    /// Writes `value`.
    func encode<T: Encodable>(_ value: T) throws -> Output
}

extension Publisher {
    /// Transforms each value.
    public func map<T>(_ transform: @escaping (Output) -> T) -> Publishers.Map<Self, T> {
        stepping(()) { .emit(transform($1)) }
    }

    /// Transforms each value, and fails when that throws.
    public func tryMap<T>(_ transform: @escaping (Output) throws -> T) -> Publishers.TryMap<Self, T> {
        tryStepping(()) { .emit(try transform($1)) }
    }

    /// Picks a property of each value.
    public func map<T>(_ keyPath: KeyPath<Output, T>) -> Publishers.MapKeyPath<Self, T> { map { $0[keyPath: keyPath] } }

    /// Picks two properties of each value.
    public func map<A, B>(_ a: KeyPath<Output, A>, _ b: KeyPath<Output, B>) -> Publishers.Map<Self, (A, B)> {
        map { ($0[keyPath: a], $0[keyPath: b]) }
    }

    /// Picks three properties of each value.
    public func map<A, B, C>(_ a: KeyPath<Output, A>, _ b: KeyPath<Output, B>, _ c: KeyPath<Output, C>)
        -> Publishers.Map<Self, (A, B, C)>
    {
        map { ($0[keyPath: a], $0[keyPath: b], $0[keyPath: c]) }
    }

    /// Transforms each value, and leaves out those that become `nil`.
    public func compactMap<T>(_ transform: @escaping (Output) -> T?) -> Publishers.CompactMap<Self, T> {
        stepping(()) { transform($1).map(Step.emit) ?? .skip }
    }

    /// Like `compactMap`, and fails when the closure throws.
    public func tryCompactMap<T>(_ transform: @escaping (Output) throws -> T?) -> Publishers.TryCompactMap<Self, T> {
        tryStepping(()) { try transform($1).map(Step.emit) ?? .skip }
    }

    /// Puts `output` in the place of each `nil`.
    public func replaceNil<T>(with output: T) -> Publishers.Map<Self, T> where Output == T? { map { $0 ?? output } }

    /// Publishes each running result.
    public func scan<T>(_ initialResult: T, _ nextPartialResult: @escaping (T, Output) -> T) -> Publishers.Scan<Self, T>
    {
        stepping(initialResult) {
            $0 = nextPartialResult($0, $1)
            return .emit($0)
        }
    }

    /// Like `scan`, and fails when the closure throws.
    public func tryScan<T>(_ initialResult: T, _ nextPartialResult: @escaping (T, Output) throws -> T)
        -> Publishers.TryScan<Self, T>
    {
        tryStepping(initialResult) {
            $0 = try nextPartialResult($0, $1)
            return .emit($0)
        }
    }

    /// Decodes each piece of data.
    public func decode<Item: Decodable, Coder: TopLevelDecoder>(type: Item.Type, decoder: Coder)
        -> Publishers.Decode<Self, Item, Coder> where Output == Coder.Input
    {
        tryMap { try decoder.decode(type, from: $0) }
    }

    /// Encodes each value.
    public func encode<Coder: TopLevelEncoder>(encoder: Coder) -> Publishers.Encode<Self, Coder>
    where Output: Encodable {
        tryMap(encoder.encode)
    }
}
