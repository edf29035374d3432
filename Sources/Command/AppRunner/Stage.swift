import AppInterface
import SwiftUI

/// Sets up the scene of a snapshot or of a driven app.
@MainActor
package struct Stage {
    private let settings: SnapshotSettings

    /// Sets what an app may look at before it has a view: its settings and its screen.
    package init(_ settings: SnapshotSettings) throws {
        self.settings = settings
        Persistence.isMemoryOnly = true
        Screen.launch.value = try Screen(settings)
    }

    package func scene(ofWindow view: some View) -> SceneHost {
        let screen: Screen = Screen.launch.untracked
        let scene: SceneHost = makeScene(view, on: screen)
        scene.host.update(at: 0)
        scene.resize(to: settings.size == nil ? scene.openingSize : screen.size)
        return scene
    }

    package func scene(of preview: LinkedPreview) -> SceneHost {
        let screen = Screen(of: preview, on: Screen.launch.untracked)
        // A preview with a size of its own still lies on the usual screen.
        if preview.layout == .device { Screen.launch.value = screen }
        let scene: SceneHost = makeScene(preview.makeView(), on: screen)
        scene.host.proposal = ProposedViewSize(screen.size)
        scene.host.hugsContent = preview.layout == .sizeThatFits
        return scene
    }

    private func makeScene(_ view: some View, on screen: Screen) -> SceneHost {
        SceneHost(
            view.inUserLocale().dynamicTypeSize(screen.typeSize ?? .large), services: Offscreen.services,
            traits: screen.traits,
            screenSize: Screen.launch.untracked.size)
    }
}
