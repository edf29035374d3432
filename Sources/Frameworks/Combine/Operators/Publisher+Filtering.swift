extension Publishers {
    /// The result of `filter`.
    public typealias Filter = _Passing
    /// The result of `tryFilter`.
    public typealias TryFilter<Upstream: Publisher> = TryMap<Upstream, Upstream.Output>
    /// The result of `removeDuplicates`.
    public typealias RemoveDuplicates = _Passing
    /// The result of `first()`.
    public typealias First = _Passing
    /// The result of `first(where:)`.
    public typealias FirstWhere = _Passing
    /// The result of `prefix` with a count, and of `output`.
    public typealias Output = _Passing
    /// The result of `prefix(while:)`.
    public typealias PrefixWhile = _Passing
    /// The result of `prefix(untilOutputFrom:)`.
    public typealias PrefixUntilOutput<Upstream: Publisher, Other> = _Passing<Upstream>
    /// The result of `dropFirst`.
    public typealias Drop = _Passing
    /// The result of `drop(while:)`.
    public typealias DropWhile = _Passing
    /// The result of `drop(untilOutputFrom:)`.
    public typealias DropUntilOutput<Upstream: Publisher, Other> = _Passing<Upstream>
    /// The result of `ignoreOutput`.
    public typealias IgnoreOutput<Upstream: Publisher> = Map<Upstream, Never>
    /// The result of `replaceEmpty`.
    public typealias ReplaceEmpty = _Passing
}

extension Publisher {
    /// Keeps the values that pass a test.
    public func filter(_ isIncluded: @escaping (Output) -> Bool) -> Publishers.Filter<Self> {
        stepping(()) { isIncluded($1) ? .emit($1) : .skip }
    }

    /// Like `filter`, and fails when the test throws.
    public func tryFilter(_ isIncluded: @escaping (Output) throws -> Bool) -> Publishers.TryFilter<Self> {
        tryStepping(()) { try isIncluded($1) ? .emit($1) : .skip }
    }

    /// Leaves out each value that matches the last one published.
    public func removeDuplicates(by predicate: @escaping (Output, Output) -> Bool) -> Publishers.RemoveDuplicates<Self>
    {
        stepping(Output?.none) { last, value in
            if let last, predicate(last, value) { return .skip }
            last = value
            return .emit(value)
        }
    }

    /// Leaves out each value that equals the one before.
    public func removeDuplicates() -> Publishers.RemoveDuplicates<Self> where Output: Equatable {
        removeDuplicates(by: ==)
    }

    /// Publishes the first value and finishes.
    public func first() -> Publishers.First<Self> { first { _ in true } }

    /// Publishes the first value that passes a test and finishes.
    public func first(where predicate: @escaping (Output) -> Bool) -> Publishers.FirstWhere<Self> {
        stepping(()) { predicate($1) ? .finish(after: .some($1)) : .skip }
    }

    /// Like `first(where:)`, and fails when the test throws.
    public func tryFirst(where predicate: @escaping (Output) throws -> Bool) -> Publishers.TryFilter<Self> {
        tryStepping(()) { try predicate($1) ? .finish(after: .some($1)) : .skip }
    }

    /// Publishes the values at some positions and finishes.
    public func output<R: RangeExpression>(in range: R) -> Publishers.Output<Self> where R.Bound == Int {
        let positions: Range<Int> = range.relative(to: 0..<Int.max)
        if positions.isEmpty { return stage { $0.finish() } }
        return stepping(0) { count, value in
            count += 1
            if count <= positions.lowerBound { return .skip }
            return count < positions.upperBound ? .emit(value) : .finish(after: .some(value))
        }
    }

    /// Publishes the value at one position and finishes.
    public func output(at index: Int) -> Publishers.Output<Self> { output(in: index...index) }

    /// Publishes at most `maxLength` values.
    public func prefix(_ maxLength: Int) -> Publishers.Output<Self> { output(in: 0..<Swift.max(maxLength, 0)) }

    /// Finishes at the first value that fails a test.
    public func prefix(while predicate: @escaping (Output) -> Bool) -> Publishers.PrefixWhile<Self> {
        stepping(()) { predicate($1) ? .emit($1) : .finish(after: nil) }
    }

    /// Like `prefix(while:)`, and fails when the test throws.
    public func tryPrefix(while predicate: @escaping (Output) throws -> Bool) -> Publishers.TryFilter<Self> {
        tryStepping(()) { try predicate($1) ? .emit($1) : .finish(after: nil) }
    }

    /// Finishes when another publisher sends a value.
    public func prefix<P: Publisher>(untilOutputFrom publisher: P) -> Publishers.PrefixUntilOutput<Self, P> {
        stage { outlet in
            outlet.attach(publisher, prepare: { $0.request(.max(1)) }, value: { _, _ in outlet.finish() }) { _ in }
            outlet.forward(self)
        }
    }

    /// Leaves out the first values.
    public func dropFirst(_ count: Int = 1) -> Publishers.Drop<Self> { output(in: Swift.max(count, 0)...) }

    /// Leaves out values until one fails a test.
    public func drop(while predicate: @escaping (Output) -> Bool) -> Publishers.DropWhile<Self> {
        stepping(true) { isDropping, value in
            isDropping = isDropping && predicate(value)
            return isDropping ? .skip : .emit(value)
        }
    }

    /// Leaves out values until another publisher sends one.
    public func drop<P: Publisher>(untilOutputFrom publisher: P) -> Publishers.DropUntilOutput<Self, P>
    where P.Failure == Failure {
        stage { outlet in
            let isPassing = Locked(false)
            outlet.attach(publisher, prepare: { $0.request(.max(1)) }, value: { _, _ in isPassing.exchange(true) }) {
                if !isPassing.value { outlet.finish($0) }
            }
            outlet.forward(filter { _ in isPassing.value })
        }
    }

    /// Passes on only the completion.
    public func ignoreOutput() -> Publishers.IgnoreOutput<Self> { stepping(()) { _, _ in .skip } }

    /// Publishes `output` if there turn out to be no values.
    public func replaceEmpty(with output: Output) -> Publishers.ReplaceEmpty<Self> {
        stepping(Output?.some(output), atEnd: { $0 }) { fallback, value in
            fallback = nil
            return .emit(value)
        }
    }
}
