import Foundation
import SheenSupport

/// The running app's home.
struct Container: Sendable {
    /// `nil` in a program that is not an app. Nothing is made on disk until the app asks for a folder.
    static let current: Container? =
        Program.current.kind == .app ? Container(AppHome(identifier: Program.current.identifier)) : nil

    /// How long a temporary file outlasts the run that last changed it.
    private static let temporaryLifetime: Double = 3 * 86_400

    /// The home's path, which is never freed.
    nonisolated(unsafe) let homeForC: UnsafePointer<CChar>?
    private let home: String
    private let temporaryPath: String

    private init(_ appHome: AppHome) {
        home = appHome.path
        homeForC = UnsafePointer(strdup(home))
        do {
            try appHome.create()
            temporaryPath = home + "/tmp"
            Self.claim(temporaryFolder: temporaryPath, purgingBefore: Date() - Self.temporaryLifetime)
        } catch {
            Log.warnOnce("the app has no home to keep files in: \(error)")
            // An account with no home that it can write to, as on a kiosk, still needs temporary files.
            temporaryPath = "\(getenv("TMPDIR").map { String(cString: $0) } ?? "/tmp")/sheen-\(UUID())"
        }
    }

    var temporaryFolder: URL { existingFolder(temporaryPath) }

    func folder(_ name: String) -> URL { existingFolder(home + "/" + name) }

    /// An app may clear a folder by removing it.
    private func existingFolder(_ path: String) -> URL {
        do {
            try makePrivateFolder(path)
        } catch {
            Log.warnOnce("\(error)")
        }
        return URL(fileURLWithPath: path, isDirectory: true)
    }

    /// Marks the folder as in use until the program ends. Apps count on the system to clear it while they are not
    /// running, so old files go first, unless another copy has made the same mark.
    static func claim(temporaryFolder path: String, purgingBefore limit: Date) {
        // The user may have made it a link to a folder that is not the app's alone.
        let descriptor: Int32 = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)
        guard descriptor >= 0 else { return }
        if flock(descriptor, LOCK_EX | LOCK_NB) == 0 {
            for name in (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? [] {
                var status = stat()
                let item: String = path + "/" + name
                // A copy keeps its original's date of modification, but not this one.
                guard lstat(item, &status) == 0, Double(status.st_ctim.tv_sec) < limit.timeIntervalSince1970 else {
                    continue
                }
                try? FileManager.default.removeItem(atPath: item)
            }
        }
        flock(descriptor, LOCK_SH | LOCK_NB)
    }
}
