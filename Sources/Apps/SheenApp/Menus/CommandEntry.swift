import SheenViews

/// The groups of the standard menus, in the order in which they are shown.
enum StandardGroup: CaseIterable, Sendable {
    case newItem, saveItem, importExport, printItem, systemServices, appSettings, appTermination
    case undoRedo, pasteboard, textEditing
    case textFormatting
    case toolbar, sidebar
    case appVisibility, windowSize, windowArrangement, windowList, singleWindowList
    case help, appInfo

    enum Menu: String, CaseIterable {
        case file, edit, format, view, window, help
    }

    var menu: Menu {
        switch self {
        case .newItem, .saveItem, .importExport, .printItem, .systemServices, .appSettings, .appTermination: .file
        case .undoRedo, .pasteboard, .textEditing: .edit
        case .textFormatting: .format
        case .toolbar, .sidebar: .view
        case .appVisibility, .windowSize, .windowArrangement, .windowList, .singleWindowList: .window
        case .help, .appInfo: .help
        }
    }
}

/// One `CommandMenu` or `CommandGroup`.
struct CommandEntry: ViewTraitKey {
    enum Place: Equatable {
        case menu(Text)
        case before(StandardGroup)
        case replacing(StandardGroup)
        case after(StandardGroup)
    }

    static var defaultValue: CommandEntry? { nil }

    let place: Place
    let items: AnyView

    /// A view that is never shown. Commands have state and conditions as views do, so they are run as views.
    @MainActor var marker: some View { Color.clear.trait(CommandEntry.self, self) }
}

/// What a scene's modifiers say about its windows' menus.
struct SceneCommands: EnvironmentKey {
    static var defaultValue: SceneCommands { SceneCommands() }

    var markers: [AnyView] = []
    var hasStandardItems: Bool = true
    var hasDocuments: Bool = false
}

extension EnvironmentValues {
    private enum HidesMenuBarKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    var commands: SceneCommands {
        get { self[SceneCommands.self] }
        set { self[SceneCommands.self] = newValue }
    }

    var hidesMenuBar: Bool {
        get { self[HidesMenuBarKey.self] }
        set { self[HidesMenuBarKey.self] = newValue }
    }
}
