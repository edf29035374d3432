import AppInterface
import Foundation
import SheenSupport
import SourceFacts
import Synchronization

/// Reads Swift files through the program `sheen-survey`, and keeps what it has found until a file changes.
final class SourceReader {
    private struct Note: Codable {
        /// Those of the file and of the program.
        let stamps: String
        let facts: SourceFacts
    }

    private let program: () throws -> String
    private let cache: Cache
    private let toolchain: Toolchain
    private var known: [String: SwiftFile] = [:]
    /// By the folder of some files, that of their notes.
    private var noteFolders: [String: String] = [:]

    /// `program` gives its path. That may take a build, so it is called only when there is something to read.
    init(program: @escaping () throws -> String, cache: Cache, toolchain: Toolchain) {
        self.program = program
        self.cache = cache
        self.toolchain = toolchain
    }

    func files(at paths: [String]) throws -> [SwiftFile] {
        let new: [(path: String, stamp: FileStamp)] = paths.map { ($0, FileStamp($0)) }.filter {
            known[$0]?.stamp != $1
        }
        if let closed = new.first(where: { access($0.path, R_OK) != 0 }) {
            throw SheenError(cannot: "read", closed.path)
        }
        if !new.isEmpty { try read(new) }
        return paths.compactMap { known[$0] }
    }

    /// `suffix` ends the names of the replacements.
    func outlines(of paths: [String], suffix: String) throws -> [Outline] {
        paths.isEmpty ? [] : try ask(["outline", suffix] + paths, orFail: "cannot read the edited files")
    }

    /// Does one round of a partial build, as the `MendRequest` in a file asks.
    func mend(request path: String) throws -> [Omission] {
        try ask(["mend", path], orFail: "cannot leave out what does not compile")
    }

    private func read(_ files: [(path: String, stamp: FileStamp)]) throws {
        let version = FileStamp(try program())
        var unread: [(path: String, stamp: FileStamp)] = []
        let notePaths: [String] = try files.map { try notePath(for: $0.path) }
        let notes: Mutex<[Note?]> = Mutex(Array(repeating: nil, count: files.count))
        DispatchQueue.concurrentPerform(iterations: files.count) { index in
            let note: Note? = FileManager.default.contents(atPath: notePaths[index]).flatMap {
                try? JSONDecoder().decode(Note.self, from: $0)
            }
            notes.withLock { $0[index] = note }
        }
        for ((path, stamp), note) in zip(files, notes.withLock { $0 }) {
            if let note, note.stamps == "\(stamp) \(version)" {
                known[path] = SwiftFile(path: path, stamp: stamp, facts: note.facts)
            } else {
                unread.append((path, stamp))
            }
        }
        guard !unread.isEmpty else { return }
        let all: [SourceFacts] = try ask(
            ["read"] + unread.map(\.path), orFail: "cannot read the Swift files of the app")
        for (file, facts) in zip(unread, all) {
            known[file.path] = SwiftFile(path: file.path, stamp: file.stamp, facts: facts)
            try AtomicFile.write(
                Note(stamps: "\(file.stamp) \(version)", facts: facts).jsonData(), to: notePath(for: file.path))
        }
    }

    private func notePath(for path: String) throws -> String {
        let source: String = path.folder
        let folder: String = try noteFolders[source] ?? cache.folder("facts", named: source.fileName, for: [source])
        noteFolders[source] = folder
        return "\(folder)/\(digest(of: [path]))"
    }

    private func ask<Answer: Decodable>(_ words: [String], orFail message: String) throws -> Answer {
        let tool: Tool = toolchain.tool([try program()] + words)
        return try JSONDecoder().decode(Answer.self, from: Data(tool.output(orFail: message).utf8))
    }
}
