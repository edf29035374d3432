extension Comparable {
    /// The nearest value in `range`; its lower bound for a value, such as NaN, that has no order.
    package func clamped(to range: ClosedRange<Self>) -> Self {
        self > range.lowerBound ? Swift.min(self, range.upperBound) : range.lowerBound
    }
}
