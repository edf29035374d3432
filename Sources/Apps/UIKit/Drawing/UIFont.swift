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

    /// The system font at a width.
    public static func systemFont(ofSize size: CGFloat, weight: Weight, width: Width) -> UIFont {
        UIFont(.system(size: size, weight: weight.nearest).width(width.font))
    }

    /// The system font for a role, at the size of text that the traits name, or else at the user's.
    public static func preferredFont(
        forTextStyle style: TextStyle, compatibleWith traitCollection: UITraitCollection? = nil
    )
        -> UIFont
    {
        UIFontMetrics(forTextStyle: style).scaledFont(for: UIFont(.system(style.role)), compatibleWith: traitCollection)
    }

    /// The families that are installed or bundled.
    public static var familyNames: [String] { FontNames.byFamily.keys.sorted() }

    /// The PostScript names of a family's fonts.
    public static func fontNames(forFamilyName familyName: String) -> [String] { FontNames.byFamily[familyName] ?? [] }

    /// The name that it was made with, or iOS's for the system font.
    public var fontName: String { if case .named(let name) = description.family { name } else { ".AppleSystemUIFont" } }
    /// The name of its family.
    public var familyName: String { FontNames.byFamily.first { $1.contains(fontName) }?.key ?? fontName }
    /// The height of the system font's small letters at this size.
    public var xHeight: CGFloat { pointSize * 0.5264 }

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
