import Foundation
import SheenSupport
import SourceFacts

/// Has the compiler read adapted copies of some files under their own names. Every word keeps its line and column.
struct SourceOverlay {
    private let folder: String
    /// By the path of each file that is copied.
    private var replacements: [String: [Replacement]] = [:]
    private let neverCalled: [String]

    /// - Parameters:
    ///   - swiftModules: Those that are written in Swift here, and so have no submodules.
    ///   - missing: In a partial build, the imports to drop. Every file is copied then.
    init(
        for sources: [SwiftFile], platform: Platform, swiftModules: Set<String>, dropping missing: MissingModules?,
        in folder: String
    ) {
        self.folder = folder
        let dropped: [MissingModules.Use] = missing.map { Array($0.uses.values.joined()) } ?? []
        let dispatch = StaticDispatch(sources.map(\.facts.dispatch), platform: platform)
        neverCalled = dispatch.neverCalled
        for (file, dispatching) in zip(sources, dispatch.replacements) {
            let needed: [Replacement] =
                Self.replacements(in: file.facts, for: platform, swiftModules: swiftModules) + dispatching
            let imports: [Replacement] = dropped.filter { $0.file.path == file.path }.map {
                Replacement($0.statement.statement, with: "")
            }
            if missing != nil || !needed.isEmpty { replacements[file.path] = needed + imports }
        }
    }

    /// The compiler's options; none if no file needs adapting.
    var flags: [String] { replacements.isEmpty ? [] : ["-vfsoverlay", folder + "/overlay.json"] }

    /// By the path of the file that each stands for.
    var copies: [String: String] {
        Dictionary(uniqueKeysWithValues: replacements.keys.map { ($0, "\(folder)/\(digest(of: [$0])).swift") })
    }

    /// Changes when the files would be adapted otherwise.
    var fingerprint: String { digest(of: adaptations.map { "\($0) \($1)" }.sorted()) }

    /// By path, what tells how each file is adapted. That can change with another file of the module.
    var adaptations: [String: String] {
        // Dropped imports come in no set order.
        replacements.mapValues { digest(of: $0.map { "\($0.range) \($0.text)" }.sorted()) }
    }

    /// A file as the compiler reads it.
    func bytes(ofFile path: String) throws -> [UInt8] { try Self.applying(replacements[path] ?? [], toFile: path) }

    func writeCopies() throws {
        for member in neverCalled {
            Log.warnOnce("\(member) is never called: an extension can override only in a class of its own module")
        }
        for (path, copy) in copies { try write(bytes(ofFile: path), to: copy) }
        try writeOverlay(of: copies.map { ($0, $1) }, to: folder + "/overlay.json")
    }

    static func replacements(in facts: SourceFacts, for platform: Platform, swiftModules: Set<String>) -> [Replacement]
    {
        // No flag makes the compiler take another system's branches.
        let tests = facts.systemTests.filter { $0.holds(for: platform) != $0.holds(for: .linux) }
        let conditions: [Replacement] = tests.map { Replacement($0.range, with: "\($0.holds(for: platform))") }
        let imports: [Replacement] = facts.imports.compactMap {
            if $0.module == "Darwin" { return Replacement($0.range, with: " Glibc") }
            let hasSubmodule: Bool = $0.range.count > $0.module.utf8.count
            guard hasSubmodule, swiftModules.contains($0.module) || $0.module == "Foundation" else { return nil }
            return Replacement($0.range, with: $0.module)
        }
        return facts.replacements + conditions + imports
    }

    static func applying(_ replacements: [Replacement], toFile path: String) throws -> [UInt8] {
        let bytes: [UInt8] = try fileContents(atPath: path)
        guard replacements.allSatisfy({ $0.range.upperBound <= bytes.count }) else {
            throw SheenError("'\(path)' changed while it was being built")
        }
        return bytes.applying(replacements)
    }
}

/// Writes the file that has a compiler read copies under the names of their originals.
func writeOverlay(of copies: [(original: String, copy: String)], to path: String) throws {
    let roots: [[String: String]] = copies.sorted(by: <).map { ["type": "file", "name": $0, "external-contents": $1] }
    let overlay: [String: Any] = ["version": 0, "use-external-names": false, "roots": roots]
    try write(
        Array(JSONSerialization.data(withJSONObject: overlay, options: [.withoutEscapingSlashes, .sortedKeys])),
        to: path)
}
