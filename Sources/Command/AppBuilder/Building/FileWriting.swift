import Foundation
import SheenSupport

/// Makes a folder and those above it, and returns its path.
@discardableResult
func makeFolder(_ path: String) throws -> String {
    guard !path.isFolder else { return path }
    if path.folder != path { try makeFolder(path.folder) }
    guard mkdir(path, 0o777) == 0 || errno == EEXIST && path.isFolder else {
        throw SheenError(cannot: "make the folder", path)
    }
    return path
}

/// Leaves a file alone if it has this text already, so that what depends on it is not rebuilt. Returns its path.
@discardableResult
func write(_ text: String, to path: String) throws -> String { try write(Array(text.utf8), to: path) }

@discardableResult
func write(_ bytes: [UInt8], to path: String) throws -> String {
    try makeFolder(path.folder)
    if try !path.exists || fileContents(atPath: path) != bytes { try AtomicFile.write(bytes, to: path) }
    return path
}

/// Writes a file that a tool reads its arguments from, as `@path`. Returns its path.
func writeArguments(_ words: [String], to path: String) throws -> String {
    let quoted: [String] = words.map { word in
        word.utf8.contains {
            $0 <= 0x20 || $0 == UInt8(ascii: "\"") || $0 == UInt8(ascii: "'") || $0 == UInt8(ascii: "\\")
        } ? String(reflecting: word) : word
    }
    return try write(quoted.joined(separator: "\n"), to: path)
}
