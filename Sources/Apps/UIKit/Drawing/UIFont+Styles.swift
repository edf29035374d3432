import SheenViews

extension UIFont {
    /// How heavy a font is, from -1 to 1. The nearest of the named weights is drawn.
    public struct Weight: RawRepresentable, Hashable, Sendable {
        public let rawValue: CGFloat

        public init(rawValue: CGFloat) { self.rawValue = rawValue }

        /// A weight on the scale where 0 is regular.
        public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

        public static let ultraLight: Weight = Weight(-0.8)
        public static let thin: Weight = Weight(-0.6)
        public static let light: Weight = Weight(-0.4)
        public static let regular: Weight = Weight(0)
        public static let medium: Weight = Weight(0.23)
        public static let semibold: Weight = Weight(0.3)
        public static let bold: Weight = Weight(0.4)
        public static let heavy: Weight = Weight(0.56)
        public static let black: Weight = Weight(0.62)

        private static let named: [(weight: Weight, font: Font.Weight)] = [
            (.ultraLight, .ultraLight), (.thin, .thin), (.light, .light), (.regular, .regular), (.medium, .medium),
            (.semibold, .semibold), (.bold, .bold), (.heavy, .heavy), (.black, .black),
        ]

        var nearest: Font.Weight {
            func distance(to other: Weight) -> CGFloat { abs(other.rawValue - rawValue) }
            return Self.named.min { distance(to: $0.weight) < distance(to: $1.weight) }?.font ?? .regular
        }
    }

    /// How wide a font is.
    public struct Width: Hashable, Sendable {
        let font: Font.Width

        public static let compressed: Width = Width(font: .compressed)
        public static let condensed: Width = Width(font: .condensed)
        public static let standard: Width = Width(font: .standard)
        public static let expanded: Width = Width(font: .expanded)
    }

    /// The roles that text has. One that is not named here is body text.
    public struct TextStyle: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }

        public static let largeTitle: TextStyle = TextStyle(rawValue: "UICTFontTextStyleTitle0")
        public static let title1: TextStyle = TextStyle(rawValue: "UICTFontTextStyleTitle1")
        public static let title2: TextStyle = TextStyle(rawValue: "UICTFontTextStyleTitle2")
        public static let title3: TextStyle = TextStyle(rawValue: "UICTFontTextStyleTitle3")
        public static let headline: TextStyle = TextStyle(rawValue: "UICTFontTextStyleHeadline")
        public static let subheadline: TextStyle = TextStyle(rawValue: "UICTFontTextStyleSubhead")
        public static let body: TextStyle = TextStyle(rawValue: "UICTFontTextStyleBody")
        public static let callout: TextStyle = TextStyle(rawValue: "UICTFontTextStyleCallout")
        public static let footnote: TextStyle = TextStyle(rawValue: "UICTFontTextStyleFootnote")
        public static let caption1: TextStyle = TextStyle(rawValue: "UICTFontTextStyleCaption1")
        public static let caption2: TextStyle = TextStyle(rawValue: "UICTFontTextStyleCaption2")

        var role: Font.TextStyle {
            switch self {
            case .largeTitle: .largeTitle
            case .title1: .title
            case .title2: .title2
            case .title3: .title3
            case .headline: .headline
            case .subheadline: .subheadline
            case .callout: .callout
            case .footnote: .footnote
            case .caption1: .caption
            case .caption2: .caption2
            default: .body
            }
        }
    }
}
