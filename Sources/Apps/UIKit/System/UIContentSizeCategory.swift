import SheenViews

/// One of the sizes of text that the user can choose.
public struct UIContentSizeCategory: RawRepresentable, Hashable, Comparable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    /// The same size as SwiftUI's.
    public init(_ size: DynamicTypeSize?) { self = size.map { Self.all[$0.rank] } ?? .unspecified }

    /// The same size as SwiftUI's older one.
    public init(_ category: ContentSizeCategory?) {
        self = category.flatMap(ContentSizeCategory.allCases.firstIndex).map { Self.all[$0] } ?? .unspecified
    }

    private init(named name: String) { rawValue = "UICTContentSizeCategory" + name }

    public static let unspecified: Self = Self(rawValue: "_UICTContentSizeCategoryUnspecified")
    public static let extraSmall: Self = Self(named: "XS")
    public static let small: Self = Self(named: "S")
    public static let medium: Self = Self(named: "M")
    public static let large: Self = Self(named: "L")
    public static let extraLarge: Self = Self(named: "XL")
    public static let extraExtraLarge: Self = Self(named: "XXL")
    public static let extraExtraExtraLarge: Self = Self(named: "XXXL")
    public static let accessibilityMedium: Self = Self(named: "AccessibilityM")
    public static let accessibilityLarge: Self = Self(named: "AccessibilityL")
    public static let accessibilityExtraLarge: Self = Self(named: "AccessibilityXL")
    public static let accessibilityExtraExtraLarge: Self = Self(named: "AccessibilityXXL")
    public static let accessibilityExtraExtraExtraLarge: Self = Self(named: "AccessibilityXXXL")

    /// Never posted. A body that has read the size runs again when it changes.
    public static let didChangeNotification: Notification.Name = .init("UIContentSizeCategoryDidChangeNotification")

    private static let all: [Self] = [
        extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge, accessibilityMedium,
        accessibilityLarge, accessibilityExtraLarge, accessibilityExtraExtraLarge, accessibilityExtraExtraExtraLarge,
    ]

    fileprivate var rank: Int? { Self.all.firstIndex(of: self) }

    /// Whether it is one of the five largest.
    public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }

    public static func < (lhs: Self, rhs: Self) -> Bool { lhs.rank ?? -1 < rhs.rank ?? -1 }
}

extension DynamicTypeSize {
    /// `nil` for an unspecified size.
    public init?(_ uiSizeCategory: UIContentSizeCategory) {
        guard let rank = uiSizeCategory.rank else { return nil }
        self = Self.allCases[rank]
    }
}

extension ContentSizeCategory {
    /// `nil` for an unspecified size.
    public init?(_ uiSizeCategory: UIContentSizeCategory) {
        guard let rank = uiSizeCategory.rank else { return nil }
        self = Self.allCases[rank]
    }
}
