/// A part of a screen's bars.
enum ToolbarSlot: ViewTraitKey {
    case leading, center, trailing, bottom, status, keyboard, hidden

    static var defaultValue: ToolbarSlot { .trailing }
}

/// Where an item goes.
public struct ToolbarItemPlacement: Sendable {
    let slot: ToolbarSlot
    var isEmphasized: Bool = false
    /// Whether it is in the menu at the bar's end.
    var isSecondary: Bool = false

    public static var automatic: Self { topBarTrailing }
    public static var principal: Self { Self(slot: .center) }
    public static var title: Self { principal }
    public static var navigation: Self { topBarLeading }
    public static var primaryAction: Self { topBarTrailing }
    public static var secondaryAction: Self { Self(slot: .hidden, isSecondary: true) }
    public static var status: Self { Self(slot: .status) }
    public static var confirmationAction: Self { Self(slot: .trailing, isEmphasized: true) }
    public static var cancellationAction: Self { topBarLeading }
    public static var destructiveAction: Self { topBarTrailing }
    /// Above the keys, or at the foot of the screen, while text is edited.
    public static var keyboard: Self { Self(slot: .keyboard) }
    public static var topBarLeading: Self { Self(slot: .leading) }
    public static var topBarTrailing: Self { Self(slot: .trailing) }
    public static var navigationBarLeading: Self { topBarLeading }
    public static var navigationBarTrailing: Self { topBarTrailing }
    public static var bottomBar: Self { Self(slot: .bottom) }
}

/// One of the bars.
public struct ToolbarPlacement: Sendable {
    enum Bar {
        case navigation, bottom, tabs
    }

    let bar: Bar

    public static var automatic: Self { navigationBar }
    public static var navigationBar: Self { Self(bar: .navigation) }
    public static var windowToolbar: Self { navigationBar }
    public static var bottomBar: Self { Self(bar: .bottom) }
    public static var tabBar: Self { Self(bar: .tabs) }
}

/// What a screen's bar is for.
public struct ToolbarRole: Sendable {
    let hidesBackTitle: Bool

    public static var automatic: Self { navigationStack }
    public static var navigationStack: Self { Self(hidesBackTitle: false) }
    public static var editor: Self { Self(hidesBackTitle: true) }
    public static var browser: Self { editor }
}

/// An item that a bar has by itself.
public struct ToolbarDefaultItemKind: Sendable {
    let isTitle: Bool

    /// The button that shows and hides a sidebar.
    public static let sidebarToggle: ToolbarDefaultItemKind = Self(isTitle: false)
    /// The title.
    public static let title: ToolbarDefaultItemKind = Self(isTitle: true)
}
