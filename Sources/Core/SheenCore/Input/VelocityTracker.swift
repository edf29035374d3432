import CoreGraphics

/// Estimates a pointer's velocity from its recent positions.
package struct VelocityTracker {
    private var trail: Trail<CGPoint.AnimatableData> = Trail()

    package init() {}

    package mutating func add(_ position: CGPoint, at time: Double) {
        trail.add(position.animatableData, at: time)
    }

    /// In points per second.
    package var velocity: CGSize {
        trail.velocity.map { CGSize(width: $0.first, height: $0.second) } ?? .zero
    }
}
