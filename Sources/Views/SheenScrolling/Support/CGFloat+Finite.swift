extension CGFloat {
    /// The length if it is a usable one, and otherwise zero.
    package var finiteOrZero: CGFloat { isFinite ? self : 0 }
}
