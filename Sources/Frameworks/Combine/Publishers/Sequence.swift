extension Publishers {
    /// Publishes a sequence's elements as they are asked for.
    public struct Sequence<Elements: Swift.Sequence, Failure: Error>: Publisher {
        public typealias Output = Elements.Element

        /// The elements.
        public let sequence: Elements

        /// Creates a publisher of `sequence`.
        public init(sequence: Elements) { self.sequence = sequence }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let outlet = Outlet(subscriber)
            var iterator: Elements.Iterator = sequence.makeIterator()
            // One element is read ahead, so that the end is known without further demand.
            func readAhead() {
                if let next = iterator.next() { outlet.enqueue(next, then: readAhead) } else { outlet.finish() }
            }
            outlet.start()
            outlet.exclusively(readAhead)
        }
    }
}

extension Sequence {
    /// A publisher of the elements.
    public var publisher: Publishers.Sequence<Self, Never> { Publishers.Sequence(sequence: self) }
}
