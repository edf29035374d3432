/// A rotor that VoiceOver has by itself.
public struct AccessibilitySystemRotor: Sendable {
    public static var links: Self { Self() }
    public static var headings: Self { Self() }
    public static var boldText: Self { Self() }
    public static var italicText: Self { Self() }
    public static var underlineText: Self { Self() }
    public static var misspelledWords: Self { Self() }
    public static var images: Self { Self() }
    public static var textFields: Self { Self() }
    public static var tables: Self { Self() }
    public static var lists: Self { Self() }
    public static var landmarks: Self { Self() }

    /// The links that have, or have not, been visited.
    public static func links(visited: Bool) -> Self { Self() }
    /// The headings of one level.
    public static func headings(level: AccessibilityHeadingLevel) -> Self { Self() }
}

/// The entries of a rotor, by which VoiceOver jumps between views. Has no meaning on Linux.
public protocol AccessibilityRotorContent {}

/// What a builder makes of entries.
public struct _RotorEntries: AccessibilityRotorContent {}

/// Builds a rotor's entries from the statements of a closure.
@resultBuilder
public struct AccessibilityRotorContentBuilder {
    /// Admits any entries.
    public static func buildBlock(_ parts: any AccessibilityRotorContent...) -> _RotorEntries { _RotorEntries() }
    /// An `if` with no `else`.
    public static func buildOptional(_ part: _RotorEntries?) -> _RotorEntries { _RotorEntries() }
    /// A branch of an `if` or `switch`.
    public static func buildEither(first: _RotorEntries) -> _RotorEntries { first }
    public static func buildEither(second: _RotorEntries) -> _RotorEntries { second }
}

/// One stop of a rotor. Has no meaning on Linux.
public struct AccessibilityRotorEntry<ID: Hashable>: AccessibilityRotorContent {
    /// A stop at the view with an id.
    public init(
        _ label: Text, id: ID, in namespace: Namespace.ID? = nil, textRange: Range<String.Index>? = nil,
        prepare: @escaping () -> Void = {}
    ) {}

    /// A stop in a text.
    public init(_ label: Text, textRange: Range<String.Index>, prepare: @escaping () -> Void = {}) where ID == Never {}

    /// A stop at the view with an id.
    public init(
        _ labelKey: LocalizedStringKey, id: ID, in namespace: Namespace.ID? = nil,
        textRange: Range<String.Index>? = nil, prepare: @escaping () -> Void = {}
    ) {}

    /// A stop in a text.
    public init(_ labelKey: LocalizedStringKey, textRange: Range<String.Index>, prepare: @escaping () -> Void = {})
    where ID == Never {}

    /// A stop at the view with an id.
    @_disfavoredOverload
    public init(
        _ label: some StringProtocol, id: ID, in namespace: Namespace.ID? = nil, textRange: Range<String.Index>? = nil,
        prepare: @escaping () -> Void = {}
    ) {}

    /// A stop in a text.
    @_disfavoredOverload
    public init(_ label: some StringProtocol, textRange: Range<String.Index>, prepare: @escaping () -> Void = {})
    where ID == Never {}
}

extension ForEach: AccessibilityRotorContent where Content: AccessibilityRotorContent {
    /// Entries for each element.
    @_disfavoredOverload
    public init(
        _ data: Data, id: KeyPath<Data.Element, ID>,
        @AccessibilityRotorContentBuilder content: @escaping (Data.Element) -> Content
    ) {
        self.init(data: data, identify: { $0[keyPath: id] }, content: content)
    }

    /// Entries for each element.
    @_disfavoredOverload
    public init(_ data: Data, @AccessibilityRotorContentBuilder content: @escaping (Data.Element) -> Content)
    where Data.Element: Identifiable, ID == Data.Element.ID {
        self.init(data, id: \.id, content: content)
    }
}
