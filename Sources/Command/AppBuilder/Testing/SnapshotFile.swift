import Foundation
import SheenImages
import SheenSupport

/// The pictures that `sheen` writes of an app. Each is signed, so that it can be told from a file of the user's.
package enum SnapshotFile {
    static let software: String = "sheen snapshot"

    package static func write(_ picture: Bitmap, to path: String) throws {
        guard try writeUnlessForeign(picture, to: path) else {
            throw SheenError("a file that is not a snapshot is in the way; move it")
        }
    }

    /// Returns `false`, and writes nothing, if a file of the user's is there.
    static func writeUnlessForeign(_ picture: Bitmap, to path: String) throws -> Bool {
        guard mayReplace(path) else { return false }
        try AtomicFile.write(picture.encodedAsPNG(software: software), to: path)
        return true
    }

    /// Whether nothing but a snapshot is there. Version 0.1 did not sign its own, but they encode to the same bytes again.
    static func mayReplace(_ path: String) -> Bool {
        guard path.exists else { return true }
        guard let bytes = try? fileContents(atPath: path) else { return false }
        return isSigned(bytes) || (try? Bitmap(decoding: bytes).encodedAsPNG()) == bytes
    }

    /// The signed pictures in a folder, by name. Only the files whose names are wanted are read.
    static func all(in folder: String, where isWanted: (String) -> Bool) throws -> [String] {
        try FileManager.default.contentsOfDirectory(atPath: folder).sorted().filter {
            $0.hasSuffix(".png") && isWanted($0) && (try? fileContents(atPath: "\(folder)/\($0)")).map(isSigned) == true
        }
    }

    private static func isSigned(_ bytes: [UInt8]) -> Bool {
        bytes.prefix(256).contains("tEXtSoftware\0\(software)".utf8)
    }

    /// Names that are safe in any file system and all different, even where case does not count.
    static func names(for previews: [String]) -> [String] {
        var taken: Set<String> = ["app"]
        return previews.map { preview in
            let words: [Substring] = preview.prefix(60).split { !$0.isLetter && !$0.isNumber && $0 != "_" }
            let base: String = words.isEmpty ? "Preview" : words.joined(separator: "-")
            var (name, number): (String, Int) = (base, 1)
            while !taken.insert(name.lowercased()).inserted {
                number += 1
                name = "\(base)-\(number)"
            }
            return name
        }
    }
}
