import Foundation
import SheenSupport

/// Keeps other runs of `sheen` out of a folder. The system lets go of it when this process ends or is replaced.
final class FolderLock {
    private static let quietTries: Int = 150

    private let descriptor: Int32
    private let folder: String

    /// Any number of processes can hold it shared, to read.
    init(_ folder: String, isShared: Bool = false) throws {
        self.folder = folder
        descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
        guard descriptor >= 0 else { throw SheenError(cannot: "lock", folder) }
        try change(toShared: isShared)
    }

    deinit {
        if descriptor >= 0 { close(descriptor) }
    }

    /// Another process may have its turn in between.
    func change(toShared isShared: Bool) throws {
        let kind: Int32 = isShared ? LOCK_SH : LOCK_EX
        // A short wait is not worth a message.
        for _ in 0..<Self.quietTries {
            guard flock(descriptor, kind | LOCK_NB) != 0 else { return }
            usleep(20_000)
        }
        Log.writeToStandardError("Waiting for another run of sheen to finish with '\(folder)'")
        while flock(descriptor, kind) != 0 {
            if errno != EINTR { throw SheenError(cannot: "lock", folder) }
        }
    }

    func release() { flock(descriptor, LOCK_UN) }
}
