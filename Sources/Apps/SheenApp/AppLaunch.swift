import Metal
import SheenHosting
import SheenStorage
import SheenSupport
import SheenViews
import SheenWindow

/// Where an app goes once it has been made.
@MainActor
package enum AppLaunch {
    /// Gets the app's first screen. A tool that draws it somewhere else replaces this.
    package static var present: (AnyView) throws -> Void = { view in
        try runInWindow(view)
        exit(0)
    }

    static func run(_ makeApp: () throws -> some App) {
        if OpenedURLs.forwardToRunningCopy() { exit(0) }
        PictureCodec.install()
        Persistence.followOtherPrograms()
        // Snapshots and pages have nothing to save, and no event loop to leave.
        if !Persistence.isMemoryOnly { QuitSignal.watch() }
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

/// Shows `view` in a window, and returns when that has been closed and the app has had time to save its work.
@MainActor
package func runInWindow(_ view: some View) throws {
    QuitSignal.watch()
    // What the app had on the GPU is gone, and only it could make that again. So it saves, and ends with a failure.
    DeviceReset.notify { DispatchQueue.main.async { EventLoop.stop() } }
    defer { Desktop.releaseConsole() }
    _ = try WindowController(view)
    OpenedURLs.receive()
    EventLoop.run()
    Desktop.releaseConsole()
    Shutdown.run()
    QuitSignal.passOn()
    if let error = DeviceReset.error { throw error }
}
