import SheenText
import SheenViews

/// What apps cast a `UIFont` to on its way into a `Font`.
public typealias CTFont = UIFont

/// A typeface at a size.
public final class UIFont: Hashable, Sendable {
    // The standard sizes, in points.
    public static let labelFontSize: CGFloat = 17
    public static let buttonFontSize: CGFloat = 18
    public static let systemFontSize: CGFloat = 14
    public static let smallSystemFontSize: CGFloat = 12

    let description: FontDescription

    init(_ font: Font) {
        description = font.description
    }

    /// An installed or bundled font, or one of iOS's that has a stand-in; `nil` for any other name.
    public convenience init?(name: String, size: CGFloat) {
        guard !name.isEmpty, FontNames.contains(name) else { return nil }
        self.init(.custom(name, fixedSize: size))
    }

    /// The system font at a size.
    public static func systemFont(ofSize size: CGFloat, weight: Weight = .regular) -> UIFont {
        UIFont(.system(size: size, weight: weight.nearest))
    }

    /// The system font in bold.
    public static func boldSystemFont(ofSize size: CGFloat) -> UIFont { systemFont(ofSize: size, weight: .semibold) }

    /// The system font in italic.
    public static func italicSystemFont(ofSize size: CGFloat) -> UIFont { UIFont(.system(size: size).italic()) }

    /// The system font with characters of equal width.
    public static func monospacedSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
        UIFont(.system(size: size, weight: weight.nearest, design: .monospaced))
    }

    /// The system font with digits of equal width.
    public static func monospacedDigitSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
        UIFont(.system(size: size, weight: weight.nearest).monospacedDigit())
    }

    /// The system font for a role.
    public static func preferredFont(forTextStyle style: TextStyle) -> UIFont { UIFont(style.font) }

    /// The size in points.
    public var pointSize: CGFloat { description.size }

    /// The height of a line of the system font at this size.
    public var lineHeight: CGFloat { pointSize * 1.193 }

    /// How far the system font reaches above the baseline at this size.
    public var ascender: CGFloat { pointSize * FontDescription.ascent }
    /// How far it reaches below, as a negative number.
    public var descender: CGFloat { -pointSize * FontDescription.descent }
    /// The height of its capitals.
    public var capHeight: CGFloat { pointSize * FontDescription.capHeight }
    /// What a text style adds between lines.
    public var leading: CGFloat { description.leading }

    /// The font at another size.
    public func withSize(_ size: CGFloat) -> UIFont {
        var resized = description
        resized.size = Font.system(size: size).description.size
        return UIFont(Font(resized))
    }

    public static func == (lhs: UIFont, rhs: UIFont) -> Bool { lhs.description == rhs.description }

    public func hash(into hasher: inout Hasher) { hasher.combine(description) }
}

extension Font {
    /// The same font as a UIKit one.
    public init(_ font: UIFont) {
        self.init(font.description)
    }
}

extension UIFont: DescribedFont {
    package var fontDescription: FontDescription { description }
}
