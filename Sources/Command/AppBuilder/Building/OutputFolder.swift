import AppInterface
import Foundation
import SheenSupport

/// A folder of the user's that `sheen` writes results to. It keeps a list of them there, and touches nothing else.
struct OutputFolder {
    private static let listName: String = ".sheen-output"

    let path: String
    /// The names that earlier runs have written.
    private(set) var written: Set<String>

    init(_ path: String) throws {
        self.path = try makeFolder(path.resolved)
        guard access(self.path, W_OK) == 0 else { throw SheenError(cannot: "write to", path) }
        written = Set((try? [String](jsonFile: "\(self.path)/\(Self.listName)")) ?? []).filter {
            $0.fileName == $0 && !$0.hasPrefix(".")
        }
    }

    /// Whether the folder holds nothing but results, and so is no part of an app.
    static func isMarked(_ folder: String) -> Bool {
        guard let names = try? Set<String>(jsonFile: "\(folder)/\(listName)") else { return false }
        return FileTree.entries(of: folder).allSatisfy { names.contains($0.fileName) }
    }

    /// Copies in the files or folders at `sources`, and removes the results of earlier runs.
    mutating func replaceResults(with sources: [String]) throws {
        let names = Set(sources.map(\.fileName))
        if let taken = names.subtracting(written).sorted().first(where: { "\(path)/\($0)".exists }) {
            throw SheenError("'\(path)/\(taken)' is in the way, and sheen did not write it; choose another folder")
        }
        try record(written.union(names))
        for source in sources {
            let (partial, destination) = ("\(path)/.sheen-partial", "\(path)/\(source.fileName)")
            try? FileManager.default.removeItem(atPath: partial)
            try FileManager.default.copyItem(atPath: source, toPath: partial)
            if destination.isFolder || source.isFolder { try? FileManager.default.removeItem(atPath: destination) }
            guard rename(partial, destination) == 0 else { throw SheenError(cannot: "write", destination) }
        }
        for name in written.subtracting(names) { try? FileManager.default.removeItem(atPath: "\(path)/\(name)") }
        try record(names)
    }

    private mutating func record(_ names: Set<String>) throws {
        written = names
        try AtomicFile.write(names.sorted().jsonData(), to: "\(path)/\(Self.listName)")
    }
}
