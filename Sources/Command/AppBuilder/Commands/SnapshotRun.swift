import AppInterface
import Foundation
import SheenImages
import SheenSupport

/// Draws an app and its previews. Each gets a process of its own, so none is affected by another, or lost with it.
package struct SnapshotRun {
    /// What became of one picture.
    package enum Outcome: Equatable {
        case written, unchanged, failed
        /// Under `check`. The text says how.
        case differs(String)
        /// A file that `sheen` did not write has this path, and has been left alone.
        case blocked
    }

    /// Each picture is signed with this, so that it can be told from a file of the user's.
    static let software: String = "sheen snapshot"

    private let app: BuiltApp
    private let output: String
    private let settings: SnapshotSettings
    private let isCheck: Bool

    package init(folder: String, options: BuildOptions, output: String, settings: SnapshotSettings, isCheck: Bool)
        throws
    {
        if isCheck, !output.isFolder { throw SheenError("there is no folder '\(output)' of pictures to compare with") }
        if access(try makeFolder(output.resolved), W_OK) != 0, !isCheck { throw SheenError(cannot: "write to", output) }
        app = try BuiltApp(folder: folder, options: options, for: .snapshot, output: output)
        (self.output, self.settings, self.isCheck) = (output.hasSuffix("/") ? output : output + "/", settings, isCheck)
    }

    /// Tells `report` of each picture, by its path, as soon as it is done.
    package func run(report: (String, Outcome) throws -> Void) throws {
        let work = try TemporaryFolder()
        let (list, fresh) = (work.path + "/previews.json", work.path + "/picture.png")
        guard try ask(.listPreviews(path: list)) else { throw SheenError("no snapshot was taken") }
        let names: [String] = Self.fileNames(for: try [String](jsonFile: list))
        let previews: [(index: Int?, name: String)] = names.enumerated().map { ($0, $1) }
        for (index, name) in (app.hasApp ? [(nil, "app")] : []) + previews {
            unlink(fresh)
            let isDrawn: Bool = try ask(.snapshot(preview: index, settings: settings, path: fresh)) && fresh.exists
            try report("\(output)\(name).png", isDrawn ? take(fresh, as: output + name) : .failed)
        }
        _ = consume work
    }

    private func ask(_ request: LaunchRequest) throws -> Bool {
        try app.runInIsolation(environment: [LaunchRequest.variable: request.jsonText()]) == 0
    }

    private func take(_ fresh: String, as stem: String) throws -> Outcome {
        let (picture, difference) = (stem + ".png", stem + ".diff.png")
        let new = try Bitmap(contentsOfFile: fresh)
        if Self.mayReplace(difference) { unlink(difference) }
        guard isCheck else {
            guard Self.mayReplace(picture) else { return .blocked }
            try AtomicFile.write(new.encodedAsPNG(software: Self.software), to: picture)
            return .written
        }
        guard picture.exists else { return .differs("there is no such picture yet") }
        guard let old = try? Bitmap(contentsOfFile: picture) else { return .differs("it is not a readable picture") }
        guard let found = PictureDifference(from: old, to: new) else { return .unchanged }
        guard !difference.exists else {
            return .differs("\(found.summary); \(difference) is not a snapshot, and is left alone")
        }
        try AtomicFile.write(found.picture.encodedAsPNG(software: Self.software), to: difference)
        return .differs("\(found.summary); see \(difference)")
    }

    /// Whether nothing but a snapshot is there. Version 0.1 did not sign its own, but they encode to the same bytes again.
    static func mayReplace(_ path: String) -> Bool {
        guard path.exists else { return true }
        guard let bytes = try? fileContents(atPath: path) else { return false }
        return bytes.prefix(256).contains("tEXtSoftware\0\(software)".utf8)
            || (try? Bitmap(decoding: bytes).encodedAsPNG()) == bytes
    }

    /// Names that are safe in any file system and all different, even where case does not count.
    static func fileNames(for previews: [String]) -> [String] {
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
