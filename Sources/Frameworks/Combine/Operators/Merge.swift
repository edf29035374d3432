extension Publishers {
    /// Publishes the values of any number of publishers as they come.
    public struct MergeMany<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        /// The publishers.
        public let publishers: [Upstream]

        /// Merges some publishers.
        public init(_ upstream: Upstream...) { publishers = upstream }

        /// Merges a sequence of publishers.
        public init<S: Swift.Sequence>(_ upstream: S) where S.Element == Upstream { publishers = Array(upstream) }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let outlet = Outlet(subscriber)
            outlet.start()
            let running = RunningInputs(publishers.count, of: outlet)
            for publisher in publishers { outlet.merge(publisher, completion: running.end) }
        }
    }

    /// The one type behind `Merge` to `Merge8`.
    public struct _Merge<A: Publisher, Others>: Publisher {
        public typealias Output = A.Output
        public typealias Failure = A.Failure

        private let inputs: [AnyPublisher<Output, Failure>]

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            MergeMany(inputs).subscribe(subscriber)
        }
    }

    /// Publishes the values of two publishers as they come.
    public typealias Merge<A: Publisher, B> = _Merge<A, B>
    /// Publishes the values of three publishers as they come.
    public typealias Merge3<A: Publisher, B, C> = _Merge<A, (B, C)>
    /// Publishes the values of four publishers as they come.
    public typealias Merge4<A: Publisher, B, C, D> = _Merge<A, (B, C, D)>
    /// Publishes the values of five publishers as they come.
    public typealias Merge5<A: Publisher, B, C, D, E> = _Merge<A, (B, C, D, E)>
    /// Publishes the values of six publishers as they come.
    public typealias Merge6<A: Publisher, B, C, D, E, F> = _Merge<A, (B, C, D, E, F)>
    /// Publishes the values of seven publishers as they come.
    public typealias Merge7<A: Publisher, B, C, D, E, F, G> = _Merge<A, (B, C, D, E, F, G)>
    /// Publishes the values of eight publishers as they come.
    public typealias Merge8<A: Publisher, B, C, D, E, F, G, H> = _Merge<A, (B, C, D, E, F, G, H)>
}

extension Publishers._Merge {
    /// Merges two publishers.
    public init(_ a: A, _ b: Others) where Others: Publisher, Others.Output == Output, Others.Failure == Failure {
        inputs = [AnyPublisher(a), AnyPublisher(b)]
    }

    /// Merges three publishers.
    public init<B: Publisher, C: Publisher>(_ a: A, _ b: B, _ c: C)
    where Others == (B, C), B.Output == Output, B.Failure == Failure, C.Output == Output, C.Failure == Failure {
        inputs = [AnyPublisher(a), AnyPublisher(b), AnyPublisher(c)]
    }

    /// Merges four publishers.
    public init<B: Publisher, C: Publisher, D: Publisher>(_ a: A, _ b: B, _ c: C, _ d: D)
    where
        Others == (B, C, D), B.Output == Output, B.Failure == Failure, C.Output == Output, C.Failure == Failure,
        D.Output == Output, D.Failure == Failure
    {
        inputs = [AnyPublisher(a), AnyPublisher(b), AnyPublisher(c), AnyPublisher(d)]
    }

    /// Merges five publishers.
    public init<B: Publisher, C: Publisher, D: Publisher, E: Publisher>(_ a: A, _ b: B, _ c: C, _ d: D, _ e: E)
    where
        Others == (B, C, D, E), B.Output == Output, B.Failure == Failure, C.Output == Output, C.Failure == Failure,
        D.Output == Output, D.Failure == Failure, E.Output == Output, E.Failure == Failure
    {
        inputs = [AnyPublisher(a), AnyPublisher(b), AnyPublisher(c), AnyPublisher(d), AnyPublisher(e)]
    }

    /// Merges six publishers.
    public init<B: Publisher, C: Publisher, D: Publisher, E: Publisher, F: Publisher>(
        _ a: A, _ b: B, _ c: C, _ d: D, _ e: E, _ f: F
    )
    where
        Others == (B, C, D, E, F), B.Output == Output, B.Failure == Failure, C.Output == Output, C.Failure == Failure,
        D.Output == Output, D.Failure == Failure, E.Output == Output, E.Failure == Failure, F.Output == Output,
        F.Failure == Failure
    {
        inputs = [AnyPublisher(a), AnyPublisher(b), AnyPublisher(c), AnyPublisher(d), AnyPublisher(e), AnyPublisher(f)]
    }

    /// Merges seven publishers.
    public init<B: Publisher, C: Publisher, D: Publisher, E: Publisher, F: Publisher, G: Publisher>(
        _ a: A, _ b: B, _ c: C, _ d: D, _ e: E, _ f: F, _ g: G
    )
    where
        Others == (B, C, D, E, F, G), B.Output == Output, B.Failure == Failure, C.Output == Output,
        C.Failure == Failure, D.Output == Output, D.Failure == Failure, E.Output == Output, E.Failure == Failure,
        F.Output == Output, F.Failure == Failure, G.Output == Output, G.Failure == Failure
    {
        inputs = [
            AnyPublisher(a), AnyPublisher(b), AnyPublisher(c), AnyPublisher(d), AnyPublisher(e), AnyPublisher(f),
            AnyPublisher(g),
        ]
    }

    /// Merges eight publishers.
    public init<B: Publisher, C: Publisher, D: Publisher, E: Publisher, F: Publisher, G: Publisher, H: Publisher>(
        _ a: A, _ b: B, _ c: C, _ d: D, _ e: E, _ f: F, _ g: G, _ h: H
    )
    where
        Others == (B, C, D, E, F, G, H), B.Output == Output, B.Failure == Failure, C.Output == Output,
        C.Failure == Failure, D.Output == Output, D.Failure == Failure, E.Output == Output, E.Failure == Failure,
        F.Output == Output, F.Failure == Failure, G.Output == Output, G.Failure == Failure, H.Output == Output,
        H.Failure == Failure
    {
        inputs = [
            AnyPublisher(a), AnyPublisher(b), AnyPublisher(c), AnyPublisher(d), AnyPublisher(e), AnyPublisher(f),
            AnyPublisher(g), AnyPublisher(h),
        ]
    }
}

extension Publisher {
    /// Publishes the values of two publishers as they come.
    public func merge<B: Publisher>(with b: B) -> Publishers.Merge<Self, B>
    where B.Output == Output, B.Failure == Failure {
        Publishers._Merge(self, b)
    }

    /// Publishes the values of three publishers as they come.
    public func merge<B: Publisher, C: Publisher>(with b: B, _ c: C) -> Publishers.Merge3<Self, B, C>
    where B.Output == Output, B.Failure == Failure, C.Output == Output, C.Failure == Failure {
        Publishers._Merge(self, b, c)
    }

    /// Publishes the values of four publishers as they come.
    public func merge<B: Publisher, C: Publisher, D: Publisher>(with b: B, _ c: C, _ d: D)
        -> Publishers.Merge4<Self, B, C, D>
    where
        B.Output == Output, B.Failure == Failure, C.Output == Output, C.Failure == Failure, D.Output == Output,
        D.Failure == Failure
    {
        Publishers._Merge(self, b, c, d)
    }

    /// Publishes the values of five publishers as they come.
    public func merge<B: Publisher, C: Publisher, D: Publisher, E: Publisher>(with b: B, _ c: C, _ d: D, _ e: E)
        -> Publishers.Merge5<Self, B, C, D, E>
    where
        B.Output == Output, B.Failure == Failure, C.Output == Output, C.Failure == Failure, D.Output == Output,
        D.Failure == Failure, E.Output == Output, E.Failure == Failure
    {
        Publishers._Merge(self, b, c, d, e)
    }

    /// Publishes the values of six publishers as they come.
    public func merge<B: Publisher, C: Publisher, D: Publisher, E: Publisher, F: Publisher>(
        with b: B, _ c: C, _ d: D, _ e: E, _ f: F
    ) -> Publishers.Merge6<Self, B, C, D, E, F>
    where
        B.Output == Output, B.Failure == Failure, C.Output == Output, C.Failure == Failure, D.Output == Output,
        D.Failure == Failure, E.Output == Output, E.Failure == Failure, F.Output == Output, F.Failure == Failure
    {
        Publishers._Merge(self, b, c, d, e, f)
    }

    /// Publishes the values of seven publishers as they come.
    public func merge<B: Publisher, C: Publisher, D: Publisher, E: Publisher, F: Publisher, G: Publisher>(
        with b: B, _ c: C, _ d: D, _ e: E, _ f: F, _ g: G
    ) -> Publishers.Merge7<Self, B, C, D, E, F, G>
    where
        B.Output == Output, B.Failure == Failure, C.Output == Output, C.Failure == Failure, D.Output == Output,
        D.Failure == Failure, E.Output == Output, E.Failure == Failure, F.Output == Output, F.Failure == Failure,
        G.Output == Output, G.Failure == Failure
    {
        Publishers._Merge(self, b, c, d, e, f, g)
    }

    /// Publishes the values of eight publishers as they come.
    public func merge<B: Publisher, C: Publisher, D: Publisher, E: Publisher, F: Publisher, G: Publisher, H: Publisher>(
        with b: B, _ c: C, _ d: D, _ e: E, _ f: F, _ g: G, _ h: H
    ) -> Publishers.Merge8<Self, B, C, D, E, F, G, H>
    where
        B.Output == Output, B.Failure == Failure, C.Output == Output, C.Failure == Failure, D.Output == Output,
        D.Failure == Failure, E.Output == Output, E.Failure == Failure, F.Output == Output, F.Failure == Failure,
        G.Output == Output, G.Failure == Failure, H.Output == Output, H.Failure == Failure
    {
        Publishers._Merge(self, b, c, d, e, f, g, h)
    }
}
