extension Publishers {
    /// The result of `reduce`.
    public typealias Reduce = Map
    /// The result of `collect()`.
    public typealias Collect<Upstream: Publisher> = Map<Upstream, [Upstream.Output]>
    /// The result of `collect` with a count.
    public typealias CollectByCount = Collect
    /// The result of `count`.
    public typealias Count<Upstream: Publisher> = Map<Upstream, Int>
    /// The result of `last()`.
    public typealias Last = _Passing
    /// The result of `last(where:)`.
    public typealias LastWhere = _Passing
    /// The result of `min` and `max`.
    public typealias Comparison = _Passing
    /// The result of `contains`.
    public typealias Contains<Upstream: Publisher> = Map<Upstream, Bool>
    /// The result of `allSatisfy`.
    public typealias AllSatisfy = Contains
}

extension Publisher {
    /// Publishes one result, made from all the values.
    public func reduce<T>(_ initialResult: T, _ nextPartialResult: @escaping (T, Output) -> T)
        -> Publishers.Reduce<Self, T>
    {
        stepping(initialResult, atEnd: { .some($0) }) {
            $0 = nextPartialResult($0, $1)
            return .skip
        }
    }

    /// Like `reduce`, and fails when the closure throws.
    public func tryReduce<T>(_ initialResult: T, _ nextPartialResult: @escaping (T, Output) throws -> T)
        -> Publishers.TryMap<Self, T>
    {
        tryStepping(initialResult, atEnd: { .some($0) }) {
            $0 = try nextPartialResult($0, $1)
            return .skip
        }
    }

    /// Publishes all the values as one array.
    public func collect() -> Publishers.Collect<Self> { batches(of: .max, allowsEmpty: true) }

    /// Publishes the values in arrays of `count`; the last may be shorter.
    public func collect(_ count: Int) -> Publishers.CollectByCount<Self> { batches(of: count, allowsEmpty: false) }

    private func batches(of count: Int, allowsEmpty: Bool) -> Publishers.Collect<Self> {
        stage { outlet in
            var batch: [Output] = []
            outlet.attach(self, prepare: { inlet in outlet.onDemand { inlet.request($0 * Swift.max(count, 1)) } }) {
                value, _ in
                batch.append(value)
                if batch.count >= count { outlet.send(exchange(&batch, with: [])) }
            } completion: {
                outlet.finish($0, after: $0.error == nil && (allowsEmpty || !batch.isEmpty) ? batch : nil)
            }
        }
    }

    /// Publishes the number of values.
    public func count() -> Publishers.Count<Self> { reduce(0) { count, _ in count + 1 } }

    /// Publishes the last value.
    public func last() -> Publishers.Last<Self> { best { _, _ in true } }

    /// Publishes the last value that passes a test.
    public func last(where predicate: @escaping (Output) -> Bool) -> Publishers.LastWhere<Self> {
        stage { $0.forward(filter(predicate).last()) }
    }

    /// Publishes the least value.
    public func min(by areInIncreasingOrder: @escaping (Output, Output) -> Bool) -> Publishers.Comparison<Self> {
        best { areInIncreasingOrder($1, $0) }
    }

    /// Publishes the greatest value.
    public func max(by areInIncreasingOrder: @escaping (Output, Output) -> Bool) -> Publishers.Comparison<Self> {
        best(isReplaced: areInIncreasingOrder)
    }

    /// Publishes the least value.
    public func min() -> Publishers.Comparison<Self> where Output: Comparable { self.min(by: <) }

    /// Publishes the greatest value.
    public func max() -> Publishers.Comparison<Self> where Output: Comparable { self.max(by: <) }

    private func best(isReplaced: @escaping (_ held: Output, _ new: Output) -> Bool) -> Publishers.Comparison<Self> {
        stepping(Output?.none, atEnd: { $0 }) { held, value in
            if held.map({ isReplaced($0, value) }) ?? true { held = value }
            return .skip
        }
    }

    /// Publishes whether any value passes a test, as soon as that is known.
    public func contains(where predicate: @escaping (Output) -> Bool) -> Publishers.Contains<Self> {
        stepping((), atEnd: { false }) { predicate($1) ? .finish(after: true) : .skip }
    }

    /// Publishes whether any value equals `output`, as soon as that is known.
    public func contains(_ output: Output) -> Publishers.Contains<Self> where Output: Equatable {
        contains { $0 == output }
    }

    /// Publishes whether every value passes a test, as soon as that is known.
    public func allSatisfy(_ predicate: @escaping (Output) -> Bool) -> Publishers.AllSatisfy<Self> {
        stepping((), atEnd: { true }) { predicate($1) ? .skip : .finish(after: false) }
    }
}
