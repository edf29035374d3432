import UIKit

/// The entry point of a program with a window.
@MainActor @preconcurrency
public protocol App {
    associatedtype Body: Scene

    /// The app's scenes.
    @SceneBuilder var body: Body { get }

    /// Called once, before any window opens.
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
