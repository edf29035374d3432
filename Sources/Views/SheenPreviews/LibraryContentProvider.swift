/// What a package offers in Xcode's library of views. That has no meaning on Linux, so nothing reads it.
public protocol LibraryContentProvider {}

/// One entry of that library.
public struct LibraryItem {
    /// Its group.
    public struct Category: Sendable {
        public static let effect: Self = Self()
        public static let layout: Self = Self()
        public static let control: Self = Self()
        public static let other: Self = Self()
    }

    /// Has no meaning on Linux.
    public init<Snippet>(
        _ snippet: @autoclosure () -> Snippet, visible: Bool = true, title: String? = nil, category: Category = .other,
        matchingSignature: String? = nil
    ) {}
}

/// Gathers entries.
@resultBuilder
public struct LibraryContentBuilder {
    /// One entry.
    public static func buildExpression(_ segment: LibraryItem) -> [LibraryItem] { [segment] }
    /// Several entries.
    public static func buildExpression(_ segment: [LibraryItem]) -> [LibraryItem] { segment }
    /// All of them.
    public static func buildBlock(_ segments: [LibraryItem]...) -> [LibraryItem] { segments.flatMap(\.self) }
}
