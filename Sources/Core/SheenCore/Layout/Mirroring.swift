import CoreGraphics
import SheenDisplay

extension EnvironmentValues {
    enum MirroringKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    /// Whether elements with ``ElementFeatures/mirrors`` put their leading side on the right.
    package var mirrorsLayout: Bool {
        get { self[MirroringKey.self] }
        set { self[MirroringKey.self] = newValue }
    }
}

extension View {
    /// For content that has to agree with the pointer's own coordinates.
    package func keepingLeftToRight() -> some View {
        modifyingEnvironment { if $0.mirrorsLayout { $0.mirrorsLayout = false } }
    }
}

extension Box {
    package var runsRightToLeft: Bool { graph.hasMirroredViews && node?.environment.mirrorsLayout == true }

    /// Layouts work from left to right, and only their results are mirrored.
    var isMirrored: Bool { features.contains(.mirrors) && runsRightToLeft }

    func mirrored(in width: CGFloat) -> LayoutState.Placement {
        var placement = results.requested
        placement.origin.x = Self.tamed(width - placement.origin.x - size(for: placement.proposal).width)
        return placement
    }

    /// `transform` as it looks in a mirror, if the box is in one.
    package func followingLayoutDirection(_ transform: ProjectionTransform, in size: CGSize) -> ProjectionTransform {
        guard runsRightToLeft else { return transform }
        let flip = ProjectionTransform(CGAffineTransform(a: -1, b: 0, c: 0, d: 1, tx: size.width, ty: 0))
        return flip.concatenating(transform).concatenating(flip)
    }
}

extension Node {
    /// Boxes do not record that they read the direction, which would cost every layout that never changes it.
    func layoutDirectionDidChange() {
        for box in boxes.flatMap(\.descendants) { box.invalidate(.layout) }
    }
}
