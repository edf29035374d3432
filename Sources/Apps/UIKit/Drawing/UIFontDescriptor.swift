import SheenViews

/// A font's attributes, from which others can be derived.
public final class UIFontDescriptor: Sendable {
    /// The styles that a font can have.
    public struct SymbolicTraits: OptionSet, Sendable {
        public let rawValue: UInt32

        public init(rawValue: UInt32) { self.rawValue = rawValue }

        public static let traitItalic: Self = Self(rawValue: 1 << 0)
        public static let traitBold: Self = Self(rawValue: 1 << 1)
        public static let traitExpanded: Self = Self(rawValue: 1 << 5)
        public static let traitCondensed: Self = Self(rawValue: 1 << 6)
        public static let traitMonoSpace: Self = Self(rawValue: 1 << 10)
    }

    /// The families of the system font.
    public struct SystemDesign: Hashable, Sendable {
        fileprivate let family: FontDescription.Family

        public static let `default`: Self = Self(family: .system)
        public static let rounded: Self = Self(family: .rounded)
        public static let serif: Self = Self(family: .serif)
        public static let monospaced: Self = Self(family: .monospaced)
    }

    /// The attributes that can be added.
    public enum AttributeName: Sendable {
        case name, family, size, traits
    }

    /// The entries of the attribute `traits`.
    public enum TraitKey: Sendable {
        case weight, symbolic
    }

    fileprivate let font: FontDescription

    fileprivate init(_ font: FontDescription) { self.font = font }

    /// A font by its name.
    public convenience init(name fontName: String, size: CGFloat) {
        self.init(Font.custom(fontName, fixedSize: size).description)
    }

    /// That of the system font for a role.
    public static func preferredFontDescriptor(withTextStyle style: UIFont.TextStyle) -> UIFontDescriptor {
        UIFont.preferredFont(forTextStyle: style).fontDescriptor
    }

    /// The size in points.
    public var pointSize: CGFloat { font.size }

    /// The styles that it has.
    public var symbolicTraits: SymbolicTraits {
        let tests: [(trait: SymbolicTraits, holds: Bool)] = [
            (.traitItalic, font.isItalic), (.traitBold, font.weight >= Self.semibold),
            (.traitExpanded, font.stretch > 1), (.traitCondensed, font.stretch < 1),
            (.traitMonoSpace, font.family == .monospaced),
        ]
        return SymbolicTraits(tests.filter(\.holds).map(\.trait))
    }

    private static let semibold: Int = 600

    /// The same at another size.
    public func withSize(_ newPointSize: CGFloat) -> UIFontDescriptor {
        UIFont(Font(font)).withSize(newPointSize).fontDescriptor
    }

    /// The same in another family of the system font; `nil` for a named font.
    public func withDesign(_ design: SystemDesign) -> UIFontDescriptor? {
        var result: FontDescription = font
        result.family = design.family
        return font.family.isNamed ? nil : UIFontDescriptor(result)
    }

    /// The same with some attributes replaced.
    public func addingAttributes(_ attributes: [AttributeName: Any] = [:]) -> UIFontDescriptor {
        func number(_ value: Any?) -> CGFloat? { (value as? NSNumber).map { CGFloat($0.doubleValue) } }
        let size: CGFloat = number(attributes[.size]) ?? pointSize
        let name: String? = (attributes[.name] ?? attributes[.family]) as? String
        var result: UIFontDescriptor = name.map { UIFontDescriptor(name: $0, size: size) } ?? withSize(size)
        let traits: [TraitKey: Any] = attributes[.traits] as? [TraitKey: Any] ?? [:]
        if let symbolic = traits[.symbolic] as? UInt32 {
            result = result.withSymbolicTraits(SymbolicTraits(rawValue: symbolic)) ?? result
        }
        guard let weight = traits[.weight] as? UIFont.Weight ?? number(traits[.weight]).map({ UIFont.Weight($0) })
        else { return result }
        return UIFontDescriptor(Font(result.font).weight(weight.nearest).description)
    }

    /// The same with exactly these styles.
    public func withSymbolicTraits(_ traits: SymbolicTraits) -> UIFontDescriptor? {
        let width: Font.Width = traits.contains(.traitExpanded) ? .expanded : .condensed
        var result: FontDescription = font
        result.isItalic = traits.contains(.traitItalic)
        if traits.contains(.traitBold) != symbolicTraits.contains(.traitBold) {
            result.weight = traits.contains(.traitBold) ? Self.semibold : 400
        }
        if traits.contains(.traitMonoSpace) { result.family = .monospaced }
        result.stretch =
            traits.isDisjoint(with: [.traitExpanded, .traitCondensed]) ? 1 : Font.body.width(width).description.stretch
        return UIFontDescriptor(result)
    }
}

extension UIFont {
    /// A size of 0 keeps the descriptor's.
    public convenience init(descriptor: UIFontDescriptor, size pointSize: CGFloat) {
        self.init(Font((pointSize > 0 ? descriptor.withSize(pointSize) : descriptor).font))
    }

    /// Its attributes.
    public var fontDescriptor: UIFontDescriptor { UIFontDescriptor(description) }
}
