import SheenControls
import SheenViews

/// Items of the menu bar that a wide window has. Their keyboard shortcuts work with or without it.
@MainActor @preconcurrency
public protocol Commands {
    associatedtype Body: Commands

    /// The commands that these are made of.
    @CommandsBuilder var body: Body { get }

    /// Sheen's hook for running the commands in the view graph. Apps neither call nor implement it.
    var _commandViews: AnyView { get }
}

extension Commands {
    public var _commandViews: AnyView { AnyView(CommandsBody(commands: Dynamic(self))) }
}

extension Never: Commands {}

private struct CommandsBody<Base: Commands>: View {
    let commands: Dynamic<Base>

    var body: AnyView { commands.value.body._commandViews }
}

/// Any number of commands.
public struct _CommandList: Commands {
    public let _commandViews: AnyView

    init(_ views: some View) {
        _commandViews = AnyView(views)
    }

    public var body: Never { neverBody("Commands") }
}

/// Builds commands from the statements of a closure.
@MainActor @preconcurrency
@resultBuilder
public struct CommandsBuilder {
    /// An empty closure gives no commands.
    public static func buildBlock() -> EmptyCommands { EmptyCommands() }

    /// Joins the statements, in order.
    public static func buildPartialBlock<First: Commands>(first: First) -> First { first }

    public static func buildPartialBlock(accumulated: some Commands, next: some Commands) -> _CommandList {
        _CommandList(TupleView((accumulated._commandViews, next._commandViews)))
    }

    /// An `if` with no `else`.
    public static func buildOptional(_ commands: (some Commands)?) -> _CommandList {
        _CommandList(commands?._commandViews)
    }

    /// A branch of an `if` or `switch`.
    public static func buildEither(first: some Commands) -> _CommandList { _CommandList(first._commandViews) }

    public static func buildEither(second: some Commands) -> _CommandList { _CommandList(second._commandViews) }
}

/// No commands.
public struct EmptyCommands: Commands {
    /// Adds no items.
    public init() {}

    public var body: some Commands { _CommandList(EmptyView()) }
}

/// A menu of the app's own.
public struct CommandMenu<Content: View>: Commands {
    private let name: Text
    private let content: Content

    /// A menu that comes after View in the bar.
    public init(_ name: Text, @ViewBuilder content: () -> Content) {
        self.name = name
        self.content = content()
    }

    public init(_ nameKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        self.init(Text(nameKey), content: content)
    }

    @_disfavoredOverload
    public init(_ name: some StringProtocol, @ViewBuilder content: () -> Content) {
        self.init(Text(name), content: content)
    }

    public var body: some Commands { _CommandList(CommandEntry(place: .menu(name), items: AnyView(content)).marker) }
}

/// Items for one of the standard menus.
public struct CommandGroup<Content: View>: Commands {
    private let entry: CommandEntry

    /// Items before a standard group, after it, or in its place.
    public init(before group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {
        entry = CommandEntry(place: .before(group.group), items: AnyView(addition()))
    }

    public init(after group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {
        entry = CommandEntry(place: .after(group.group), items: AnyView(addition()))
    }

    public init(replacing group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {
        entry = CommandEntry(place: .replacing(group.group), items: AnyView(addition()))
    }

    public var body: some Commands { _CommandList(entry.marker) }
}

/// A place in the standard menus. What macOS has in an app's own menu is in File and Help.
public struct CommandGroupPlacement: Sendable {
    fileprivate let group: StandardGroup

    public static let appInfo: Self = Self(group: .appInfo)
    public static let appSettings: Self = Self(group: .appSettings)
    public static let systemServices: Self = Self(group: .systemServices)
    public static let appVisibility: Self = Self(group: .appVisibility)
    public static let appTermination: Self = Self(group: .appTermination)
    public static let newItem: Self = Self(group: .newItem)
    public static let saveItem: Self = Self(group: .saveItem)
    public static let importExport: Self = Self(group: .importExport)
    public static let printItem: Self = Self(group: .printItem)
    public static let undoRedo: Self = Self(group: .undoRedo)
    public static let pasteboard: Self = Self(group: .pasteboard)
    public static let textEditing: Self = Self(group: .textEditing)
    public static let textFormatting: Self = Self(group: .textFormatting)
    public static let toolbar: Self = Self(group: .toolbar)
    public static let sidebar: Self = Self(group: .sidebar)
    public static let windowSize: Self = Self(group: .windowSize)
    public static let windowList: Self = Self(group: .windowList)
    public static let singleWindowList: Self = Self(group: .singleWindowList)
    public static let windowArrangement: Self = Self(group: .windowArrangement)
    public static let help: Self = Self(group: .help)
}

extension Scene {
    /// Gives the scene's windows a menu bar with these commands, and makes their keyboard shortcuts work.
    public func commands(@CommandsBuilder content: () -> some Commands) -> some Scene {
        let markers: AnyView = content()._commandViews
        return transformEnvironment(\.commands.markers) { $0.insert(markers, at: 0) }
    }

    /// Takes away the standard items of the scene's menus.
    public func commandsRemoved() -> some Scene { environment(\.commands.hasStandardItems, false) }

    /// Gives the scene's windows only these commands.
    public func commandsReplaced(@CommandsBuilder content: () -> some Commands) -> some Scene {
        commandsRemoved().commands(content: content)
    }
}
