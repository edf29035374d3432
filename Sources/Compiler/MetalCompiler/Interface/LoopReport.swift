/// The storage buffer through which a shader tells the host that one of its loops was cut short.
package enum LoopReport {
    /// Whether the driver ends all loops after ``LoopReport/driverCap`` iterations.
    package enum DriverCap: Sendable {
        case absent, present
        /// It is llvmpipe, but a probe ran past the cap.
        case lifted
    }

    /// What ended the loop. Of several, the greatest is kept.
    package enum Cause: UInt32, Sendable {
        /// ``Limits/loopBudget`` was spent.
        case budget = 1
        /// ``Limits/countedIterations`` was spent.
        case countedBudget
        /// The driver's own cap, ``LoopReport/driverCap``, was reached.
        case driver
    }

    /// The iterations after which llvmpipe, left to itself, ends all loops.
    package static let driverCap: Int = 65535
    /// The buffer's words before the shader runs: a ``Cause`` or 0, and a 2 that the driver cannot foresee.
    package static let initialWords: [UInt32] = [0, 2]
}
