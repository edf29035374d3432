/// What becomes of the views inside one that is made an element.
public struct AccessibilityChildBehavior: Hashable, Sendable {
    let merging: Semantics.Merging?

    /// They are left out.
    public static let ignore: AccessibilityChildBehavior = AccessibilityChildBehavior(merging: .ignore)
    /// They stay, as a group.
    public static let contain: AccessibilityChildBehavior = AccessibilityChildBehavior(merging: nil)
    /// Their labels are joined.
    public static let combine: AccessibilityChildBehavior = AccessibilityChildBehavior(merging: .combine)
}

/// How a view behaves, for assistive technology.
public struct AccessibilityTraits: OptionSet, Hashable, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }

    public static let isButton: AccessibilityTraits = Self(rawValue: 1 << 0)
    public static let isHeader: AccessibilityTraits = Self(rawValue: 1 << 1)
    public static let isSelected: AccessibilityTraits = Self(rawValue: 1 << 2)
    public static let isLink: AccessibilityTraits = Self(rawValue: 1 << 3)
    public static let isSearchField: AccessibilityTraits = Self(rawValue: 1 << 4)
    public static let isImage: AccessibilityTraits = Self(rawValue: 1 << 5)
    public static let playsSound: AccessibilityTraits = Self(rawValue: 1 << 6)
    public static let isKeyboardKey: AccessibilityTraits = Self(rawValue: 1 << 7)
    public static let isStaticText: AccessibilityTraits = Self(rawValue: 1 << 8)
    public static let isSummaryElement: AccessibilityTraits = Self(rawValue: 1 << 9)
    public static let updatesFrequently: AccessibilityTraits = Self(rawValue: 1 << 10)
    public static let startsMediaSession: AccessibilityTraits = Self(rawValue: 1 << 11)
    public static let allowsDirectInteraction: AccessibilityTraits = Self(rawValue: 1 << 12)
    public static let causesPageTurn: AccessibilityTraits = Self(rawValue: 1 << 13)
    public static let isModal: AccessibilityTraits = Self(rawValue: 1 << 14)
    public static let isToggle: AccessibilityTraits = Self(rawValue: 1 << 15)
    public static let isTabBar: AccessibilityTraits = Self(rawValue: 1 << 16)

    /// The roles that the traits stand for, the most telling first.
    var roles: [Semantics.Role] {
        let table: [(trait: AccessibilityTraits, role: Semantics.Role)] = [
            (.isModal, .dialog), (.isToggle, .toggle), (.isLink, .link), (.isButton, .button),
            (.isKeyboardKey, .button),
            (.isSearchField, .textField), (.isHeader, .heading), (.isImage, .image), (.isStaticText, .text),
        ]
        return table.filter { contains($0.trait) }.map(\.role)
    }
}

/// The rank of a heading.
public enum AccessibilityHeadingLevel: UInt, Sendable {
    case unspecified, h1, h2, h3, h4, h5, h6
}
