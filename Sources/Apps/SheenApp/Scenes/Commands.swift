import SheenControls
import SheenViews

/// Items of a menu bar. There is no menu bar here, and their keyboard shortcuts work without one.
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
    private let content: Content

    /// The name is not shown, since there is no menu bar.
    public init(_ name: Text, @ViewBuilder content: () -> Content) { self.content = content() }

    public init(_ nameKey: LocalizedStringKey, @ViewBuilder content: () -> Content) { self.content = content() }

    @_disfavoredOverload
    public init(_ name: some StringProtocol, @ViewBuilder content: () -> Content) { self.content = content() }

    public var body: some Commands { _CommandList(content) }
}

/// Items for one of the system's menus.
public struct CommandGroup<Content: View>: Commands {
    private let content: Content

    /// The place makes no difference, and the system has no items to replace.
    public init(before group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) { content = addition() }

    public init(after group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) { content = addition() }

    public init(replacing group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) { content = addition() }

    public var body: some Commands { _CommandList(content) }
}

/// A place in macOS's menus. With no menu bar, all are alike.
public struct CommandGroupPlacement: Sendable {
    public static let appInfo: Self = Self()
    public static let appSettings: Self = Self()
    public static let systemServices: Self = Self()
    public static let appVisibility: Self = Self()
    public static let appTermination: Self = Self()
    public static let newItem: Self = Self()
    public static let saveItem: Self = Self()
    public static let importExport: Self = Self()
    public static let printItem: Self = Self()
    public static let undoRedo: Self = Self()
    public static let pasteboard: Self = Self()
    public static let textEditing: Self = Self()
    public static let textFormatting: Self = Self()
    public static let toolbar: Self = Self()
    public static let sidebar: Self = Self()
    public static let windowSize: Self = Self()
    public static let windowList: Self = Self()
    public static let singleWindowList: Self = Self()
    public static let windowArrangement: Self = Self()
    public static let help: Self = Self()
}

/// Leaves a button nothing but its shortcut: it cannot be seen, pressed or tabbed to.
private struct ShortcutOnlyStyle: PrimitiveButtonStyle {
    func makeBody(configuration: PrimitiveButtonStyleConfiguration) -> some View { Color.clear }
}

private struct ShortcutOnlyToggleStyle: ToggleStyle {
    func makeBody(configuration: ToggleStyleConfiguration) -> some View { Color.clear }
}

extension Scene {
    /// Makes the commands' keyboard shortcuts work in the scene's windows.
    public func commands(@CommandsBuilder content: () -> some Commands) -> some Scene {
        let items = ZStack { content()._commandViews }
            .buttonStyle(ShortcutOnlyStyle()).toggleStyle(ShortcutOnlyToggleStyle())
            .frame(width: 0, height: 0).opacity(0).allowsHitTesting(false)
        return _SceneList(_graphView.background(items))
    }
}
