import Foundation
import SheenSupport

/// A copy of an app's files and settings, for a build whose saving code may be gone.
enum ThrowawayHome {
    /// Fills `folder` afresh, and returns the variable that makes the app use it.
    static func make(for identifier: String, in folder: String) throws -> (name: String, value: String) {
        if folder.exists { try FileManager.default.removeItem(atPath: folder) }
        try makePrivateFolder(folder)
        let own: String = AppHome.fileName(for: identifier)
        let parts: [(root: URL, copy: String, paths: [String])] = [
            (UserFolder.data, "data", ["sheen/apps/" + own, "sheen/groups"]),
            (UserFolder.configuration, "configuration", [own, "sheen/groups"]),
        ]
        for (root, copy, paths) in parts {
            for path in paths { try copyFollowingLinks(from: "\(root.path)/\(path)", to: "\(folder)/\(copy)/\(path)") }
        }
        return (UserFolder.throwawayVariable, folder)
    }

    /// A link would lead the app back to the real files.
    private static func copyFollowingLinks(from source: String, to destination: String) throws {
        guard source.exists else { return }
        try makeFolder(destination.folder)
        let command: [String] = [
            "/usr/bin/env", "cp", "--recursive", "--dereference", "--preserve=timestamps", "--reflink=auto",
        ]
        try Tool(command + [source, destination]).run(orFail: "cannot copy the app's data from '\(source)'")
    }
}
