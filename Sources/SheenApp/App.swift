import SheenControls
import SheenHosting
import SheenStorage
import SheenSupport
import SheenViews
import SheenWindow
import UIKit

/// The entry point of a program with a window.
@MainActor @preconcurrency
public protocol App {
    associatedtype Body: Scene

    /// The app's scenes.
    @SceneBuilder var body: Body { get }

    init()
}

extension App {
    /// Opens the app's window and runs until it is closed.
    public static func main() {
        AppLaunch.run {
            defer { UIApplication.shared.finishLaunching() }
            return Self()
        }
    }
}

/// Where an app goes once it has been made.
@MainActor
package enum AppLaunch {
    /// Gets the app's first screen. A tool that draws it somewhere else replaces this.
    package static var present: (AnyView) throws -> Void = { try runInWindow($0) }

    static func run(_ makeApp: () throws -> some App) {
        PictureCodec.install()
        Persistence.start()
        exitingOnFailure { try present(AnyView(AppRoot(makeApp()))) }
    }
}

/// Ends the program with a message if `work` fails.
package func exitingOnFailure(_ work: () throws -> Void) {
    do {
        try work()
    } catch {
        Log.writeToStandardError("\(ProcessInfo.processInfo.processName): error: \(error)")
        exit(1)
    }
}

/// An app as a view: the content of its first window, with the app's own state above it.
package struct AppRoot<Base: App>: View {
    private let app: Dynamic<Base>

    package init(_ app: Base) {
        self.app = Dynamic(app)
    }

    package var body: some View {
        let scenes: AnyView = app.value.body._graphView.withAppDelegate
        AppWindows.scenes.value = scenes
        return SubviewReader(scenes) { all in all.first { !$0.box[trait: IsLastResortKey.self] } ?? all.first }
            .background {
                Color.clear.onShortcut { AppWindows.open(.settings, warnsIfUndeclared: false) }.keyboardShortcut(",")
                    .allowsHitTesting(false)
            }
    }
}

/// Shows `view` in a window, and returns when that is closed.
@MainActor
package func runInWindow(_ view: some View) throws {
    guard Desktop.hasDisplay else {
        throw SheenError(
            "cannot open a window: neither DISPLAY nor WAYLAND_DISPLAY is set; 'sheen snapshot' needs no display")
    }
    let controller = try WindowController(view)
    controller.onClose = { EventLoop.stop() }
    withExtendedLifetime(controller) { EventLoop.run() }
}
