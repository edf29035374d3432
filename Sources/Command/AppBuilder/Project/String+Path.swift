import Foundation

extension String {
    var fileName: String { String(split(separator: "/").last ?? "") }

    var folder: String { lastIndex(of: "/").map { $0 == startIndex ? "/" : String(self[..<$0]) } ?? "." }

    /// In lower case.
    var fileExtension: String { fileName.dropFirst(stem.count + 1).lowercased() }

    /// The dot that hides a file starts no extension.
    var stem: String {
        let name: String = fileName
        return name.dropFirst().lastIndex(of: ".").map { String(name[..<$0]) } ?? name
    }

    var exists: Bool { access(self, F_OK) == 0 }

    var isFolder: Bool { access(self + "/", F_OK) == 0 }

    /// The absolute path, with links followed as far as it exists.
    var resolved: String { URL(fileURLWithPath: self).resolvingSymlinksInPath().path }

    /// The file's text; empty if it cannot be read.
    var contents: String { String(decoding: FileManager.default.contents(atPath: self) ?? Data(), as: UTF8.self) }

    /// Whether it is a package's manifest, rather than the file of a type that is called `Package`.
    var isManifest: Bool {
        (fileName == "Package.swift" || fileName.hasPrefix("Package@")) && contents.contains("PackageDescription")
    }

    func isWithin(_ folder: String) -> Bool { self == folder || hasPrefix(folder == "/" ? folder : folder + "/") }

    /// `path`, which is relative to this folder unless it is absolute, with no `.` or `..` left.
    func appending(path: String) -> String {
        var parts: [Substring] = []
        for part in (path.hasPrefix("/") ? path : self + "/" + path).split(separator: "/") where part != "." {
            if part == ".." { _ = parts.popLast() } else { parts.append(part) }
        }
        return "/" + parts.joined(separator: "/")
    }
}
