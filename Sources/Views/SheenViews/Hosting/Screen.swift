/// What an app is told when it asks about the screen. A phone app fills its screen, so here that is its window.
///
/// Views learn these facts from their environment. The statics are for Apple's API that names no view, such as
/// `UIScreen.main`, and answer for the scene whose code is running, or ran last.
@dynamicMemberLookup
package struct Screen: Equatable, Sendable {
    package var size: CGSize
    package var traits: SceneHost.Traits

    package init(size: CGSize, traits: SceneHost.Traits = SceneHost.Traits()) {
        self.size = size
        self.traits = traits
    }

    package subscript<Value>(dynamicMember path: KeyPath<SceneHost.Traits, Value>) -> Value { traits[keyPath: path] }

    /// With no device, a window that is under 600 points on a side is a phone.
    package var isPhone: Bool { traits.device?.isPhone ?? (min(size.width, size.height) < 600) }
    package var isNarrow: Bool { WindowShape.isNarrow(size, on: traits.device) }
    package var isLow: Bool { WindowShape.isLow(size) }
    package var safeAreaInsets: EdgeInsets { traits.device?.safeAreaInsets(in: size) ?? EdgeInsets() }
}

@MainActor
extension Screen {
    /// What the first window will have, unless it asks for another size. Apps may ask before there is a window.
    package static let launch: Cell<Screen> = Cell(Screen(size: CGSize(width: 900, height: 640)))

    static weak var lastRunScene: SceneHost?
    /// In a program of unit tests, the scene that is in front while no test has one.
    package static var standingScene: SceneHost?
    package static var frontScene: SceneHost? { lastRunScene ?? standingScene }
    private static let spareClipboard: any Clipboard = PrivateClipboard()

    /// A body that reads it runs again when it changes.
    package static var current: Cell<Screen> { frontScene?.screen ?? launch }
    package static var clipboard: any Clipboard { frontScene?.host.graph.services.clipboard ?? spareClipboard }
    package static var focus: FocusManager? { frontScene?.host.graph.focus }

    /// What compiles the front scene's shaders, if that is in a window.
    package static var shaders: (any ShaderPreparer)? {
        guard let services = frontScene?.host.graph.services, !services.loadsSynchronously else { return nil }
        return services.shaders
    }
}
