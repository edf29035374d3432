import Foundation

/// The folder that one app, or one group of apps, keeps its files in. It is laid out as a container on iOS is.
package struct AppHome: Sendable {
    package let path: String
    /// What apps take for granted.
    private let folders: [String]

    package init(identifier: String) {
        path = UserFolder.data.path + "/sheen/apps/" + Self.fileName(for: identifier)
        folders = ["Documents", "Library/Application Support", "Library/Caches", "Library/Preferences", "tmp"]
    }

    package init(group: String) {
        path = UserFolder.data.path + "/sheen/groups/" + Self.fileName(for: group)
        folders = ["Library/Caches"]
    }

    /// Makes the folders that are missing.
    package func create() throws {
        for folder in folders { try makePrivateFolder(path + "/" + folder) }
    }

    /// The identifier of an app that declares none, from its program's name and the real path of its project's folder.
    package static func derivedIdentifier(name: String, folder: String) -> String {
        let isAllowed: (Unicode.Scalar) -> Bool = { $0.isASCII && isalnum(Int32($0.value)) != 0 }
        let label = String(name.unicodeScalars.prefix(64).map { isAllowed($0) ? Character($0) : "-" })
        return "local.\(label).\(digest(of: [name, folder]))"
    }

    /// A name for a file that stays within its folder, and that no other identifier has. Data is found by it, so it
    /// must never change.
    package static func fileName(for identifier: String) -> String {
        var name: String = ""
        for scalar in identifier.unicodeScalars {
            let isSpecial: Bool = scalar == "/" || scalar == "%" || scalar < " " || (scalar == "." && name.isEmpty)
            name += isSpecial ? String(format: "%%%02X", scalar.value) : String(scalar)
        }
        // File systems allow 255 bytes.
        return (1...200).contains(name.utf8.count) ? name : "%-" + digest(of: [identifier])
    }
}

/// Makes a folder, and those that lead to it, so that only the user can enter them.
package func makePrivateFolder(_ path: String) throws {
    if mkdir(path, 0o700) == 0 || errno == EEXIST { return }
    guard errno == ENOENT, let slash = path.utf8.lastIndex(of: UInt8(ascii: "/")), slash != path.startIndex else {
        throw SheenError(cannot: "make the folder", path)
    }
    try makePrivateFolder(String(path[..<slash]))
    guard mkdir(path, 0o700) == 0 || errno == EEXIST else { throw SheenError(cannot: "make the folder", path) }
}
