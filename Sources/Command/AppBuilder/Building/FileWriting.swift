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
