import Foundation
import ShaderSources
import SheenSupport

/// Finds and reads a library's files, each once.
final class FileStore {
    private let includeDirectories: [String]
    private let embedded: [String: [UInt8]]
    private var texts: [String: SourceText] = [:]
    private(set) var pathsRead: [String] = []

    init(_ sources: ShaderSourceSet) {
        includeDirectories = sources.includeDirectories
        embedded = Dictionary(sources.embeddedFiles.map { (Self.normalized($0.key), $0.value) }) { first, _ in first }
    }

    /// The file at `path`, or `nil` if there is no regular file.
    func text(at path: String, wantedAt location: @autoclosure () -> Location) throws -> SourceText? {
        let key = Self.normalized(path)
        if let text = texts[key] { return text }
        guard let contents = try embedded[key] ?? read(path, wantedAt: location) else { return nil }
        try Self.check(size: contents.count, of: path, wantedAt: location)
        let text = SourceText(path: path, contents: contents)
        texts[key] = text
        pathsRead.append(path)
        return text
    }

    /// Looks for a header beside the files that include it, innermost first, and then on the search path.
    func header(named name: String, includedFrom includers: [String], at location: Location) throws -> SourceText? {
        if name.hasPrefix("/") { return try text(at: name, wantedAt: location) }
        let folders = includers.map(Self.folder) + includeDirectories.map { $0.hasSuffix("/") ? $0 : $0 + "/" }
        // Xcode's header maps find `<Framework/Header.h>` by its last component.
        for spelling in [name, String(name.dropFirst(Self.folder(of: name).count))] {
            for folder in folders {
                if let text = try text(at: folder + spelling, wantedAt: location) { return text }
            }
        }
        // Apple's file systems ignore case.
        for path in folders.map({ $0 + name }) {
            let folder = Self.folder(of: path)
            let entries = (try? FileManager.default.contentsOfDirectory(atPath: folder.isEmpty ? "." : folder)) ?? []
            let wanted = Self.normalized(path).lowercased()
            let paths = entries.map { folder + $0 } + embedded.keys
            if let match = paths.filter({ Self.normalized($0).lowercased() == wanted }).min() {
                return try text(at: match, wantedAt: location)
            }
        }
        return nil
    }

    /// Everything up to and including the last slash.
    private static func folder(of path: String) -> String {
        path.lastIndex(of: "/").map { String(path[...$0]) } ?? ""
    }

    private static func normalized(_ path: String) -> String {
        var parts: [Substring] = []
        for part in path.split(separator: "/") where part != "." {
            if part == "..", let last = parts.last, last != ".." { parts.removeLast() } else { parts.append(part) }
        }
        return (path.hasPrefix("/") ? "/" : "") + parts.joined(separator: "/")
    }

    /// Devices and pipes are not read, since they may never end.
    private func read(_ path: String, wantedAt location: () -> Location) throws -> [UInt8]? {
        var status = stat()
        guard stat(path, &status) == 0, status.st_mode & S_IFMT == S_IFREG else { return nil }
        try Self.check(size: status.st_size, of: path, wantedAt: location)
        do {
            return Array(try fileText(atPath: path).utf8)
        } catch {
            // A tool that watches the library's files sees when this one is mended.
            if !pathsRead.contains(path) { pathsRead.append(path) }
            throw Problem("\(error)", at: location())
        }
    }

    private static func check(size: Int, of path: String, wantedAt location: () -> Location) throws {
        guard size <= Limits.fileBytes else {
            throw Problem.limit("the size of '\(path)' in bytes", Limits.fileBytes, at: location())
        }
    }
}
