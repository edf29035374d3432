import Foundation
import SheenSupport
import Synchronization

/// Saves `UserDefaults.standard` between runs. Until ``start()``, as in tests, it lives only in memory.
package enum Persistence {
    /// A slider's many writes make one save.
    private static let delay: Double = 0.25
    private static let saved: Mutex<SavedDefaults?> = Mutex(nil)
    private static let isSaveDue: Atomic<Bool> = Atomic(false)
    private static let queue: DispatchQueue = DispatchQueue(label: "sheen.settings", qos: .utility)

    /// With this set before ``start()``, the app starts from no settings and saves none, so every run is the same.
    @MainActor package static var isMemoryOnly: Bool = false

    /// Loads the app's settings, and saves them from now on.
    @MainActor package static func start() {
        guard !isMemoryOnly else { return UserDefaults.standard.removeAll() }
        let name = (Bundle.main.bundleIdentifier ?? ProcessInfo.processInfo.processName).replacing("/", with: "-")
        let path = UserFolder.configuration.appendingPathComponent(name).appendingPathComponent("user-defaults.json")
            .path
        saved.withLock { $0 = SavedDefaults(.standard, file: SettingsFile(path: path)) }
        saveAtExit()
    }

    /// Looks for writes that went straight to `UserDefaults`. Hosts call it after the app's code has run.
    package static func noticeChanges() {
        StoredKey.refreshAll()
        scheduleSave()
    }

    static func scheduleSave() {
        guard !isSaveDue.exchange(true, ordering: .relaxed) else { return }
        queue.asyncAfter(deadline: .now() + delay) {
            isSaveDue.store(false, ordering: .relaxed)
            save()
        }
    }

    private static func saveAtExit() {
        atexit { Persistence.save() }
    }

    private static func save() {
        saved.withLock { $0?.save() }
    }
}
