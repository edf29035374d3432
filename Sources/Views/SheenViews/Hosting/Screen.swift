/// What an app is told when it asks about the screen. A phone app fills its screen, so here that is its window.
package struct Screen: Equatable, Sendable {
    /// The size of a window that asks for none. Apps may ask about the screen before there is a window.
    @MainActor package static var standardSize: CGSize = CGSize(width: 900, height: 640) {
        didSet { current.value.size = standardSize }
    }
    /// That of the scene that was sized last. A body that reads it runs again when it changes.
    @MainActor package static let current: Cell<Screen> = Cell(
        Screen(size: standardSize, scale: 1, colorScheme: .light))
    /// The same scene's clipboard.
    @MainActor package static var clipboard: any Clipboard = PrivateClipboard()
    /// The same scene's focus.
    @MainActor package static weak var focus: FocusManager?
    /// What compiles the shaders of the same scene, if that is in a window.
    @MainActor package static var shaders: (any ShaderPreparer)?

    package var size: CGSize
    package var scale: CGFloat
    package var colorScheme: ColorScheme
    package var reducesMotion: Bool

    package init(size: CGSize, scale: CGFloat, colorScheme: ColorScheme, reducesMotion: Bool = false) {
        self.size = size
        self.scale = scale
        self.colorScheme = colorScheme
        self.reducesMotion = reducesMotion
    }
}
