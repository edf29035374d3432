extension RandomAccessCollection {
    /// `map` for code that is not specialised, where iterating and appending take longer than a row takes to update.
    package func quickMap<Result>(_ transform: (Element) -> Result) -> [Result] {
        if Self.self == Range<Int>.self {
            let range = unsafeBitCast(self, to: Range<Int>.self)
            return Array(count: range.count) { transform(unsafeBitCast(range.lowerBound + $0, to: Element.self)) }
        }
        let mapped: [Result]? = withContiguousStorageIfAvailable { elements in
            guard let first = elements.baseAddress else { return [] }
            return Array(count: elements.count) { transform(first[$0]) }
        }
        return mapped ?? map(transform)
    }
}

extension Array {
    @inline(__always)
    fileprivate init(count: Int, element: (Int) -> Element) {
        self.init(unsafeUninitializedCapacity: count) { buffer, initialized in
            guard let first = buffer.baseAddress else { return }
            for index in 0..<count { (first + index).initialize(to: element(index)) }
            initialized = count
        }
    }
}
