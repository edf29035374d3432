extension EnvironmentValues {
    private enum LayoutDirectionKey: EnvironmentKey {
        static var defaultValue: LayoutDirection { .leftToRight }
    }

    /// The direction in which stacks, padding and alignments run from leading to trailing.
    public var layoutDirection: LayoutDirection {
        get { self[LayoutDirectionKey.self] }
        set { (self[LayoutDirectionKey.self], mirrorsLayout) = (newValue, newValue == .rightToLeft) }
    }
}

private struct Flip: ViewModifier {
    @Environment(\.layoutDirection) private var direction: LayoutDirection
    let isEnabled: Bool

    func body(content: Content) -> some View { content.scaleEffect(x: isEnabled && direction == .rightToLeft ? -1 : 1) }
}

extension View {
    /// Mirrors the view where the layout direction is from right to left.
    public func flipsForRightToLeftLayoutDirection(_ enabled: Bool) -> some View { modifier(Flip(isEnabled: enabled)) }
}
