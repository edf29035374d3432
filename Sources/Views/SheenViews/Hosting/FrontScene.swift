/// The scene whose code is running, for Apple's API that names none: a display link, a window, an animation.
@MainActor
package enum FrontScene {
    private static var waiting: [(Graph) -> Void] = []

    package static var graph: Graph? { (Screen.frontScene?.host.graph).flatMap { $0.isClosed ? nil : $0 } }

    /// Does `work` now or, while the app is still starting, as soon as there is a scene.
    package static func whenOpen(_ work: @escaping (Graph) -> Void) {
        if let graph { work(graph) } else { waiting.append(work) }
    }

    /// A unit test shows a window, asks for a layout, and then expects its views to have appeared.
    package static func catchUpInTests() {
        guard let host = Screen.standingScene?.host, host.hasPendingChanges, let now = host.currentTime() else {
            return
        }
        host.update(at: now)
    }

    static func runWaitingWork() {
        guard let graph else { return }
        for work in exchange(&waiting, with: []) { work(graph) }
    }
}
