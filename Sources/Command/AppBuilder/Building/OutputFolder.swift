import AppInterface
import Foundation
import SheenSupport

/// A folder of the user's that `sheen` writes results to. It keeps a list of them there, and touches nothing else.
struct OutputFolder {
    static let listName: String = ".sheen-output"

    let path: String
    /// What earlier runs have written, by its path below the folder.
    private var written: Set<String>

    init(_ path: String) throws {
        self.path = try makeFolder(path.resolved)
        guard access(self.path, W_OK) == 0 else { throw SheenError(cannot: "write to", path) }
        let list: String = "\(self.path)/\(Self.listName)"
        written = Set(try list.exists ? [String](jsonFile: list) : []).filter { name in
            name.split(separator: "/", omittingEmptySubsequences: false).allSatisfy {
                !$0.isEmpty && !$0.hasPrefix(".")
            }
        }
    }

    /// The paths of what `sheen build` has written into a folder, which is no part of an app.
    static func results(in folder: String) -> [String] {
        let list: String = "\(folder)/\(listName)"
        return (list.exists ? (try? [String](jsonFile: list)) ?? [] : []).map { "\(folder)/\($0)" }
    }

    /// Copies in all that is below `source`, and removes the other results of earlier runs.
    mutating func replaceResults(withContentsOf source: String) throws {
        let names = Set(FileTree.leaves(of: source).map { String($0.dropFirst(source.count + 1)) })
        let taken: String? = names.sorted().first { "\(path)/\($0)".exists && !written.contains(where: $0.isWithin) }
        if let taken {
            throw SheenError("'\(path)/\(taken)' is in the way, and sheen did not write it; choose another folder")
        }
        let stale: Set<String> = written.subtracting(names)
        try record(written.union(names))
        for name in stale {
            unlink("\(path)/\(name)")
            var folder: String = name.folder
            while folder != ".", rmdir("\(path)/\(folder)") == 0 { folder = folder.folder }
        }
        // A package's bundle is a folder that has to exist, even with nothing in it.
        for folder in FileTree.entries(of: source) where folder.isFolder {
            try makeFolder("\(path)/\(folder.fileName)")
        }
        let partial: String = path + "/.sheen-partial"
        for name in names {
            let destination: String = "\(path)/\(name)"
            try makeFolder(destination.folder)
            unlink(partial)
            try FileManager.default.copyItem(atPath: "\(source)/\(name)", toPath: partial)
            guard rename(partial, destination) == 0 else { throw SheenError(cannot: "write", destination) }
        }
        try record(names)
    }

    private mutating func record(_ names: Set<String>) throws {
        written = names
        try AtomicFile.write(names.sorted().jsonData(), to: "\(path)/\(Self.listName)")
    }
}
