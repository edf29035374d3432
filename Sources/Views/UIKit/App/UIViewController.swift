import SheenViews

/// The base of ``UIHostingController``, which is the only kind that can be shown.
open class UIViewController: UIResponder {
    /// The controller's appearance, in place of the desktop's.
    open var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified

    /// `nil` unless the controller holds SwiftUI's views.
    var content: AnyView? { nil }
}

/// Holds SwiftUI's views, as the root of a window.
open class UIHostingController<Content: View>: UIViewController {
    private let root: Cell<Content>

    /// Shows nothing until it is the root controller of the key window.
    public init(rootView: Content) {
        root = Cell(rootView)
    }

    /// The view that is shown.
    public var rootView: Content {
        get { root.value }
        set { root.value = newValue }
    }

    override var content: AnyView? { AnyView(rootView.overriding(overrideUserInterfaceStyle)) }
}

extension View {
    func overriding(_ style: UIUserInterfaceStyle) -> some View {
        transformPreference(PreferredColorSchemeKey.self) { $0 = ColorScheme(style) ?? $0 }
    }
}
