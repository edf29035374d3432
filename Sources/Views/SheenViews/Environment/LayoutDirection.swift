/// The direction in which lines of text run.
public enum LayoutDirection: Hashable, CaseIterable, Sendable {
    case leftToRight, rightToLeft
}

extension LayoutSubviews {
    /// The direction around the layout. Place subviews from left to right even so: the result is mirrored.
    public var layoutDirection: LayoutDirection {
        MainThread.assume { boxes.first?.parent?.runsRightToLeft == true } ? .rightToLeft : .leftToRight
    }
}
