import Foundation
import SheenSupport

/// A folder of settings that no other thread or program writes to while this value lives.
struct SettingsFolder: ~Copyable {
    /// How long to wait for the lock, in milliseconds. A program that has been stopped may be holding it.
    private static let patience: Int = 4000

    private let path: String
    private let lock: Int32

    /// Makes the folder if it is missing.
    init(locking path: String) throws {
        try makePrivateFolder(path)
        let lock: Int32 = open(path + "/.lock", O_RDWR | O_CREAT | O_CLOEXEC, 0o600)
        guard lock >= 0 else { throw SheenError(cannot: "write to", path) }
        var waited: Int = 0
        // Any other failure means that the file system has no locks, which is no reason to lose the settings.
        while flock(lock, LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK {
            guard waited < Self.patience else {
                close(lock)
                throw SheenError("another program keeps '\(path)' locked")
            }
            usleep(1000)
            waited += 1
        }
        self.path = path
        self.lock = lock
        removeLeftovers()
    }

    /// A child that is being started shares the lock for a moment, so closing is not enough.
    deinit {
        flock(lock, LOCK_UN)
        close(lock)
    }

    /// Waits until the folder's renames have reached the disk, and lets go of it.
    consuming func commit() {
        let folder: Int32 = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
        guard folder >= 0 else { return }
        fsync(folder)
        close(folder)
    }

    /// Removes the unfinished files of programs that were killed as they saved.
    private func removeLeftovers() {
        let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []
        for name in names where AtomicFile.isTemporary(name) { unlink(path + "/" + name) }
    }
}
