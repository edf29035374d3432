/// How large the reader likes text to be.
public enum DynamicTypeSize: Hashable, Comparable, CaseIterable, Sendable {
    case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge
    case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5

    /// Whether it is one of the five largest.
    public var isAccessibilitySize: Bool { self >= .accessibility1 }

    /// The size whose body text is nearest to a multiple of the standard one.
    package init(scaling factor: Double) {
        func error(_ size: Self) -> Double { abs(Font.TextStyle.body.growth(at: size) - factor) }
        self = Self.allCases.min { error($0) < error($1) } ?? .large
    }

    package var rank: Int { Self.allCases.firstIndex(of: self) ?? 0 }
}

/// The older name of `DynamicTypeSize`.
public enum ContentSizeCategory: Hashable, Comparable, CaseIterable, Sendable {
    case extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge
    case accessibilityMedium, accessibilityLarge, accessibilityExtraLarge, accessibilityExtraExtraLarge
    case accessibilityExtraExtraExtraLarge

    /// Whether it is one of the five largest.
    public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }
}

extension Font.TextStyle {
    /// In points, from the smallest dynamic type size to the largest.
    private var sizes: [CGFloat] {
        switch self {
        case .largeTitle: [31, 32, 33, 34, 36, 38, 40, 44, 48, 52, 56, 60]
        case .title: [25, 26, 27, 28, 30, 32, 34, 38, 43, 48, 53, 58]
        case .title2: [19, 20, 21, 22, 24, 26, 28, 34, 39, 44, 50, 56]
        case .title3: [17, 18, 19, 20, 22, 24, 26, 31, 37, 43, 49, 55]
        case .headline, .body: [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53]
        case .callout: [13, 14, 15, 16, 18, 20, 22, 26, 32, 38, 44, 51]
        case .subheadline: [12, 13, 14, 15, 17, 19, 21, 25, 30, 36, 42, 49]
        case .footnote: [12, 12, 12, 13, 15, 17, 19, 23, 27, 33, 38, 44]
        case .caption: [11, 11, 11, 12, 14, 16, 18, 22, 26, 32, 37, 43]
        case .caption2: [11, 11, 11, 11, 13, 15, 17, 20, 24, 29, 34, 40]
        }
    }

    /// From one baseline to the next, in the same order.
    private var lineHeights: [CGFloat] {
        switch self {
        case .largeTitle: [38, 39, 40, 41, 43, 46, 48, 52, 57, 61, 66, 70]
        case .title: [31, 32, 33, 34, 37, 39, 41, 46, 51, 57, 62, 68]
        case .title2: [24, 25, 26, 28, 30, 32, 34, 41, 47, 52, 59, 66]
        case .title3: [22, 23, 24, 25, 28, 30, 32, 38, 44, 51, 58, 65]
        case .headline, .body: [19, 20, 21, 22, 24, 26, 29, 34, 40, 48, 56, 62]
        case .callout: [18, 19, 20, 21, 23, 25, 28, 32, 39, 46, 52, 60]
        case .subheadline: [16, 18, 19, 20, 22, 24, 28, 31, 37, 43, 50, 58]
        case .footnote: [16, 16, 16, 18, 20, 22, 24, 29, 33, 40, 46, 52]
        case .caption: [13, 13, 13, 16, 19, 21, 23, 28, 32, 39, 44, 51]
        case .caption2: [13, 13, 13, 13, 18, 20, 22, 25, 30, 35, 41, 48]
        }
    }

    /// What the style puts between two lines of the system font.
    package func leading(at typeSize: DynamicTypeSize) -> CGFloat {
        lineHeights[typeSize.rank] - size(at: typeSize) * (FontDescription.ascent + FontDescription.descent)
    }

    func size(at typeSize: DynamicTypeSize) -> CGFloat { sizes[typeSize.rank] }

    package func growth(at typeSize: DynamicTypeSize) -> CGFloat { size(at: typeSize) / size(at: .large) }
}

/// A length that grows and shrinks with text.
@propertyWrapper
public struct ScaledMetric<Value: BinaryFloatingPoint>: DynamicProperty {
    @Environment(\.dynamicTypeSize) private var typeSize: DynamicTypeSize
    private let base: Value
    private let textStyle: Font.TextStyle

    /// A length that is `wrappedValue` at the standard size.
    public init(wrappedValue: Value, relativeTo textStyle: Font.TextStyle = .body) {
        base = wrappedValue
        self.textStyle = textStyle
    }

    /// The length at the current size.
    public var wrappedValue: Value { base * Value(textStyle.growth(at: typeSize)) }
}

extension ScaledMetric: Sendable where Value: Sendable {}

extension EnvironmentValues {
    /// How large text with a text style is.
    public var dynamicTypeSize: DynamicTypeSize {
        get { textAttributes.typeSize ?? .large }
        set { textAttributes.typeSize = newValue }
    }

    /// The older name of `dynamicTypeSize`.
    public var sizeCategory: ContentSizeCategory {
        get { ContentSizeCategory.allCases[dynamicTypeSize.rank] }
        set { dynamicTypeSize = DynamicTypeSize.allCases[ContentSizeCategory.allCases.firstIndex(of: newValue) ?? 0] }
    }
}

extension View {
    /// Sets how large text with a text style is.
    public func dynamicTypeSize(_ size: DynamicTypeSize) -> some View { environment(\.dynamicTypeSize, size) }

    /// Keeps the size of text within a range.
    public func dynamicTypeSize<Sizes: RangeExpression>(_ range: Sizes) -> some View
    where Sizes.Bound == DynamicTypeSize {
        let allowed = DynamicTypeSize.allCases.filter(range.contains)
        return transformEnvironment(\.dynamicTypeSize) { size in
            size = allowed.first { $0 >= size } ?? allowed.last ?? size
        }
    }
}
