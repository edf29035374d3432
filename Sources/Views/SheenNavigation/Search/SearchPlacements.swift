/// Where a search field goes.
public struct SearchFieldPlacement: Sendable {
    /// Whether a field under the title hides as the content scrolls.
    public struct NavigationBarDrawerDisplayMode: Sendable {
        fileprivate let scrollsAway: Bool

        public static var automatic: Self { Self(scrollsAway: true) }
        public static var always: Self { Self(scrollsAway: false) }
    }

    /// Whether an iPad that has the room puts it at the end of the bar's row.
    var prefersRow: Bool = false
    var scrollsAway: Bool = true

    public static var automatic: Self { toolbar }
    public static var toolbar: Self { Self(prefersRow: true) }
    public static var sidebar: Self { navigationBarDrawer }
    public static var navigationBarDrawer: Self { Self() }

    /// Under the title.
    public static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> Self {
        Self(scrollsAway: displayMode.scrollsAway)
    }
}

/// When the scopes of a search show.
public struct SearchScopeActivation: Sendable {
    let waitsForText: Bool

    /// Once there is text, as on iOS.
    public static var automatic: Self { onTextEntry }
    /// Once there is text.
    public static var onTextEntry: Self { Self(waitsForText: true) }
    /// As soon as the search begins.
    public static var onSearchPresentation: Self { Self(waitsForText: false) }
}

/// Where suggestions show.
public struct SearchSuggestionsPlacement: Equatable, Sendable {
    /// Some of those places.
    public struct Set: OptionSet, Sendable {
        public let rawValue: Int

        public init(rawValue: Int) {
            self.rawValue = rawValue
        }

        public static let menu: Self = Self(rawValue: 1)
        public static let content: Self = Self(rawValue: 2)
    }

    private let name: String

    public static let automatic: Self = Self(name: "automatic")
    public static let menu: Self = Self(name: "menu")
    public static let content: Self = Self(name: "content")
}

extension EnvironmentValues {
    /// Always in place of the content.
    public var searchSuggestionsPlacement: SearchSuggestionsPlacement { .content }
}

extension View {
    /// Shows or hides a suggestion in some places. Suggestions are always in place of the content.
    @ViewBuilder public func searchSuggestions(_ visibility: Visibility, for placements: SearchSuggestionsPlacement.Set)
        -> some View
    {
        if visibility != .hidden || !placements.contains(.content) { self }
    }
}
