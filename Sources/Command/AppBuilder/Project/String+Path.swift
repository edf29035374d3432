import Foundation
import SheenSupport

extension String {
    /// It goes by bytes, since it is asked of every file many times.
    var fileName: String {
        guard let last = utf8.lastIndex(where: { $0 != UInt8(ascii: "/") }) else { return "" }
        let start: Index = utf8[..<last].lastIndex(of: UInt8(ascii: "/")).map(utf8.index(after:)) ?? startIndex
        return String(decoding: utf8[start...last], as: UTF8.self)
    }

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

    /// Whether it is a package's manifest, rather than the file of a type that is called `Package`.
    ///
    /// One that cannot be read counts as a manifest, so that running it tells what is wrong.
    var isManifest: Bool {
        (fileName == "Package.swift" || fileName.hasPrefix("Package@")) && exists
            && (try? fileText(atPath: self))?.contains("PackageDescription") != false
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

extension Substring {
    var uppercasingFirst: String { prefix(1).uppercased() + dropFirst() }
}
