import SheenViews

/// A shader transition whose functions have compiled and whose values fit them.
package struct PreparedTransition: Equatable {
    let pass: TransitionPass
    let curve: UnitCurve
    let isReversed: Bool

    package var duration: Double { pass.duration }

    /// The frame after `fraction` of the duration.
    package func frame(at fraction: Double, from: DisplayItem?, to: DisplayItem?, size: CGSize) -> DisplayNode.Content {
        var pass = pass
        pass.progress = min(max(curve.value(at: isReversed ? 1 - fraction : fraction), 0), 1)
        return .transition(pass, from: isReversed ? to : from, to: isReversed ? from : to, size: size)
    }
}
