import SheenViews

/// Scales lengths with the user's size of text, as much as a text style grows.
public final class UIFontMetrics: Sendable {
    /// The metrics of body text.
    public static let `default`: UIFontMetrics = UIFontMetrics(forTextStyle: .body)

    private let style: Font.TextStyle

    /// Metrics that grow as that style does.
    public init(forTextStyle textStyle: UIFont.TextStyle) { style = textStyle.role }

    /// A length at the size that the traits name, or else at the current one.
    public func scaledValue(for value: CGFloat, compatibleWith traitCollection: UITraitCollection? = nil) -> CGFloat {
        value
            * style.growth(at: traitCollection?.values.typeSize ?? UITraitCollection.current.values.typeSize ?? .large)
    }

    /// A font at that size.
    public func scaledFont(
        for font: UIFont, maximumPointSize: CGFloat = .infinity,
        compatibleWith traitCollection: UITraitCollection? = nil
    ) -> UIFont {
        let size: CGFloat = min(scaledValue(for: font.pointSize, compatibleWith: traitCollection), maximumPointSize)
        return size == font.pointSize ? font : font.withSize(size)
    }
}
