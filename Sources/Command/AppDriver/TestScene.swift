import SheenHosting
import SwiftUI

/// An empty scene on the real clock. Like the app that hosts Xcode's unit tests, it is where a test's `UIWindow` shows.
@MainActor
final class TestScene {
    private static let frameInterval: Double = 1.0 / 60

    private let scene: SceneHost
    private let start: Double = ProcessInfo.processInfo.systemUptime
    private var timer: Timer?

    private var now: Double { ProcessInfo.processInfo.systemUptime - start }

    private init(on screen: Screen) {
        scene = SceneHost(EmptyView(), services: Offscreen.services, traits: screen.traits, screenSize: screen.size)
        scene.resize(to: screen.size)
    }

    static func open(on screen: Screen) {
        let own = TestScene(on: screen)
        Screen.standingScene = own.scene
        own.scene.host.currentTime = { own.now }
        own.scene.host.graph.onNeedsUpdate = { own.wake(after: 0) }
        own.update()
    }

    private func update() {
        scene.host.update(at: now)
        timer?.invalidate()
        if let next = scene.host.nextUpdateTime { wake(after: max(next - now, Self.frameInterval)) }
    }

    /// A timer, since a test that runs the run loop from a block of the main queue does not let that queue go on.
    private func wake(after delay: Double) {
        timer?.invalidate()
        timer = Timer.scheduledTimer(withTimeInterval: delay, repeats: false) { _ in
            MainActor.assumeIsolated { self.update() }
        }
    }
}
