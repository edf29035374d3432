import SheenViews

/// The resistance of content that is dragged past its limits.
package struct RubberBand {
    private static let give: CGFloat = 0.55

    let limits: ClosedRange<CGFloat>
    /// The viewport's length, which the stretch approaches and never reaches.
    let length: CGFloat

    package init(limits: ClosedRange<CGFloat>, length: CGFloat) {
        self.limits = limits
        self.length = length
    }

    /// Where the content is shown when the pointer has pulled it to `position`.
    package func stretched(_ position: CGFloat) -> CGFloat {
        mapExcess(of: position) { (1 - 1 / (Self.give * $0 / length + 1)) * length }
    }

    /// The inverse of ``stretched(_:)``, for taking hold of content that is already stretched.
    package func unstretched(_ position: CGFloat) -> CGFloat {
        mapExcess(of: position) { (1 / (1 - min($0 / length, 0.99)) - 1) * length / Self.give }
    }

    private func mapExcess(of position: CGFloat, _ map: (CGFloat) -> CGFloat) -> CGFloat {
        let edge = position.clamped(to: limits)
        guard length > 0, position != edge else { return edge }
        return position < edge ? edge - map(edge - position) : edge + map(position - edge)
    }
}
