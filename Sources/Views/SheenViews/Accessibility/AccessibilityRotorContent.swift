/// A rotor that has a standard name.
public struct AccessibilitySystemRotor: Sendable {
    let name: String

    public static var links: Self { Self(name: "Link") }
    public static var headings: Self { Self(name: "Heading") }
    public static var boldText: Self { Self(name: "Bold text") }
    public static var italicText: Self { Self(name: "Italic text") }
    public static var underlineText: Self { Self(name: "Underlined text") }
    public static var misspelledWords: Self { Self(name: "Misspelled word") }
    public static var images: Self { Self(name: "Image") }
    public static var textFields: Self { Self(name: "Text field") }
    public static var tables: Self { Self(name: "Table") }
    public static var lists: Self { Self(name: "List") }
    public static var landmarks: Self { Self(name: "Landmark") }

    /// The links that have, or have not, been visited.
    public static func links(visited: Bool) -> Self { Self(name: visited ? "Visited link" : "Unvisited link") }

    /// The headings of one level.
    public static func headings(level: AccessibilityHeadingLevel) -> Self {
        level == .unspecified ? headings : Self(name: "Heading \(level.rawValue)")
    }
}

/// The entries of a rotor, by which a screen reader jumps between views.
public protocol AccessibilityRotorContent {
    /// Sheen's hook for listing the entries. Apps neither call nor implement it.
    var _entries: _RotorEntries { get }
}

/// What a builder makes of entries.
public struct _RotorEntries: AccessibilityRotorContent {
    struct Stop {
        var label: Text?
        var id: AnyHashable?
        var namespace: Namespace.ID?
        var textRange: Range<String.Index>?
        var prepare: () -> Void = {}
    }

    let stops: [Stop]

    public var _entries: _RotorEntries { self }
}

/// Builds a rotor's entries from the statements of a closure.
@resultBuilder
public struct AccessibilityRotorContentBuilder {
    /// Joins the entries, in order.
    public static func buildBlock(_ parts: any AccessibilityRotorContent...) -> _RotorEntries {
        _RotorEntries(stops: parts.flatMap(\._entries.stops))
    }

    /// An `if` with no `else`.
    public static func buildOptional(_ part: _RotorEntries?) -> _RotorEntries { part ?? _RotorEntries(stops: []) }

    /// A branch of an `if` or `switch`.
    public static func buildEither(first: _RotorEntries) -> _RotorEntries { first }
    public static func buildEither(second: _RotorEntries) -> _RotorEntries { second }
}

/// One stop of a rotor.
public struct AccessibilityRotorEntry<ID: Hashable>: AccessibilityRotorContent {
    public let _entries: _RotorEntries

    /// A stop at the view with an id.
    public init(
        _ label: Text, id: ID, in namespace: Namespace.ID? = nil, textRange: Range<String.Index>? = nil,
        prepare: @escaping () -> Void = {}
    ) {
        _entries = _RotorEntries(stops: [
            .init(label: label, id: id, namespace: namespace, textRange: textRange, prepare: prepare)
        ])
    }

    /// A stop in a text.
    public init(_ label: Text, textRange: Range<String.Index>, prepare: @escaping () -> Void = {}) where ID == Never {
        _entries = _RotorEntries(stops: [.init(label: label, textRange: textRange, prepare: prepare)])
    }

    /// A stop at the view with an id.
    public init(
        _ labelKey: LocalizedStringKey, id: ID, in namespace: Namespace.ID? = nil,
        textRange: Range<String.Index>? = nil, prepare: @escaping () -> Void = {}
    ) {
        self.init(Text(labelKey), id: id, in: namespace, textRange: textRange, prepare: prepare)
    }

    /// A stop in a text.
    public init(_ labelKey: LocalizedStringKey, textRange: Range<String.Index>, prepare: @escaping () -> Void = {})
    where ID == Never {
        self.init(Text(labelKey), textRange: textRange, prepare: prepare)
    }

    /// A stop at the view with an id.
    @_disfavoredOverload
    public init(
        _ label: some StringProtocol, id: ID, in namespace: Namespace.ID? = nil,
        textRange: Range<String.Index>? = nil, prepare: @escaping () -> Void = {}
    ) {
        self.init(Text(label), id: id, in: namespace, textRange: textRange, prepare: prepare)
    }

    /// A stop in a text.
    @_disfavoredOverload
    public init(_ label: some StringProtocol, textRange: Range<String.Index>, prepare: @escaping () -> Void = {})
    where ID == Never {
        self.init(Text(label), textRange: textRange, prepare: prepare)
    }
}

extension ForEach: AccessibilityRotorContent where Content: AccessibilityRotorContent {
    public var _entries: _RotorEntries { _RotorEntries(stops: data.flatMap { content($0)._entries.stops }) }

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
