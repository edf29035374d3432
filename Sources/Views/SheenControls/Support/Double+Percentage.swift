extension Double {
    /// A fraction as a whole percentage.
    var percentage: String { "\(Int((clamped(to: 0...1) * 100).rounded()))%" }
}
