import Foundation
import SheenSupport

/// Where builds of Sheen and of apps are kept. Deleting it costs only time.
struct Cache {
    let root: String

    init(root: String) {
        self.root = root
    }

    /// The user's cache, or else a private folder among the temporary files.
    init() throws {
        let usual: String = UserFolder.cache.path
        try? FileManager.default.createDirectory(atPath: usual, withIntermediateDirectories: true)
        if access(usual + "/", W_OK | X_OK) == 0 {
            root = usual
            return
        }
        root = FileManager.default.temporaryDirectory.path + "/sheen-cache-\(getuid())"
        mkdir(root, 0o700)
        // Code is run from here, so it must not be a folder that someone else has put in the way.
        var status = stat()
        guard lstat(root, &status) == 0, status.st_uid == getuid(), status.st_mode == S_IFDIR | 0o700 else {
            throw SheenError("cannot write to '\(usual)' or '\(root)'; set XDG_CACHE_HOME to a folder of your own")
        }
        Log.warnOnce("cannot write to '\(usual)', so builds are kept in '\(root)'")
    }

    /// The folder for one `key`, which is made if it is new. The name is only there for people.
    func folder(_ kind: String, named name: String, for key: [String]) throws -> String {
        let path: String = "\(root)/\(kind)/\(Module(name: String(name.prefix(40))).name)-\(digest(of: key))"
        if !path.exists { removeUnused(in: path.folder) }
        utimes(try makeFolder(path), nil)
        return path
    }

    private func removeUnused(in folder: String) {
        let month: Int = 30 * 24 * 3600
        for path in FileTree.entries(of: folder) {
            var status = stat()
            if lstat(path, &status) == 0, status.st_mtim.tv_sec < time(nil) - month {
                try? FileManager.default.removeItem(atPath: path)
            }
        }
    }
}
