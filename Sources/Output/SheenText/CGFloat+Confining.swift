import CoreGraphics

extension CGFloat {
    /// The nearest value in `range`, taking NaN as zero.
    func confined(to range: ClosedRange<CGFloat>) -> CGFloat {
        Swift.min(Swift.max(isNaN ? 0 : self, range.lowerBound), range.upperBound)
    }
}
