/// A view tree as a window, an image or a test shows it: with a size, a scale and an appearance.
@MainActor
package final class SceneHost {
    /// What the surroundings of a view tree tell it.
    package struct Traits: Equatable, Sendable {
        package var scale: CGFloat = 1
        package var colorScheme: ColorScheme = .light
        package var reducesMotion: Bool = false
        package var increasesContrast: Bool = false
        /// `nil` is the standard size.
        package var typeSize: DynamicTypeSize?
        /// Whether assistive technology is listening.
        package var isAssisted: Bool = false
        package var device: Device?

        package init(scale: CGFloat = 1, colorScheme: ColorScheme = .light, device: Device? = nil) {
            self.scale = scale > 0 && scale.isFinite ? scale : 1
            self.colorScheme = colorScheme
            self.device = device
        }
    }

    package let host: ViewHost
    /// `nil` for a scene that is not what its app knows as the screen: an image, or a second window.
    let screen: Cell<Screen>?
    private let currentTraits: Cell<Traits>
    private let preferredScheme: Cell<ColorScheme?> = Cell(nil)

    /// With a `screenSize` the scene is its app's screen. It has no layout until it is given a size of its own.
    package init(
        _ view: some View, services: HostServices, traits: Traits, screenSize: CGSize? = nil,
        clock: FrameClock = FrameClock()
    ) {
        host = ViewHost(services: services, clock: clock)
        // A window has its first update before it has a size, and lazy containers must be lazy in that too.
        host.graph.hasLayout = true
        screen = screenSize.map { Cell(Screen(size: $0, traits: traits)) }
        currentTraits = Cell(traits)
        self.traits = traits
        if screen != nil { host.willRun = { [weak self] in Screen.lastRunScene = self } }
        host.willRun()
        show(view)
    }

    package var traits: Traits {
        get { currentTraits.untracked }
        set {
            currentTraits.value = newValue
            host.scale = newValue.scale
            host.device = newValue.device
            host.graph.assistance.isActive = newValue.isAssisted
            if let screen { screen.value = Screen(size: screen.untracked.size, traits: newValue) }
        }
    }

    /// Gives the scene the size of its window.
    package func resize(to size: CGSize) {
        host.proposal = ProposedViewSize(size)
        screen?.value = Screen(size: size, traits: traits)
        FrontScene.runWaitingWork()
    }

    /// The colour behind the views, in the scheme that they have asked for.
    package var background: RGBA {
        var environment = EnvironmentValues()
        environment.colorScheme = preferredScheme.untracked ?? traits.colorScheme
        return Color.system("systemBackground").rgba(in: environment)
    }

    /// Replaces the root view. One of the same type keeps its state.
    package func show(_ view: some View) {
        let root = SceneRoot(content: view, traits: currentTraits, preferredScheme: preferredScheme) { [weak host] in
            host?.hidesStatusBar = $0
        }
        host.show(root)
    }
}

private struct SceneRoot<Content: View>: View {
    let content: Content
    let traits: Cell<SceneHost.Traits>
    let preferredScheme: Cell<ColorScheme?>
    let statusBarDidHide: (Bool) -> Void

    var body: some View {
        let traits = traits.value
        let scheme = preferredScheme.value ?? traits.colorScheme
        Group {
            VStack { content }
                .modifier(BareBackdrop())
                .modifier(EditModeScope())
                .onPreferenceChange(PreferredColorSchemeKey.self) { [preferredScheme] in preferredScheme.value = $0 }
            if let device = traits.device {
                WindowOverlay(isSystem: true) { SystemBars(device: device, statusBarDidHide: statusBarDidHide) }
            }
        }
        .modifyingEnvironment {
            $0.colorScheme = scheme
            $0.displayScale = traits.scale
            $0.accessibilityReduceMotion = traits.reducesMotion
            if traits.increasesContrast { $0.colorSchemeContrast = .increased }
            if traits.isAssisted { $0.accessibilityEnabled = true }
            if let size = traits.typeSize { $0.dynamicTypeSize = size }
        }
    }
}
