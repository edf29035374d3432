/// macOS's items for sidebars, of which Linux has none.
public struct SidebarCommands: Commands {
    /// Adds no items.
    public init() {}

    public var body: some Commands { EmptyCommands() }
}

/// macOS's items for toolbars, of which Linux has none.
public struct ToolbarCommands: Commands {
    /// Adds no items.
    public init() {}

    public var body: some Commands { EmptyCommands() }
}

/// macOS's items for inspectors, of which Linux has none.
public struct InspectorCommands: Commands {
    /// Adds no items.
    public init() {}

    public var body: some Commands { EmptyCommands() }
}

/// macOS's items for finding and spelling, of which Linux has none.
public struct TextEditingCommands: Commands {
    /// Adds no items.
    public init() {}

    public var body: some Commands { EmptyCommands() }
}

/// macOS's items for fonts, of which Linux has none.
public struct TextFormattingCommands: Commands {
    /// Adds no items.
    public init() {}

    public var body: some Commands { EmptyCommands() }
}
