import SheenHosting
import SheenStorage
import SheenSupport
import SheenViews
import SheenWindow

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
    // An app may save its work in a task that it started as the window closed.
    RunLoop.main.run(until: Date(timeIntervalSinceNow: 0.25))
}
