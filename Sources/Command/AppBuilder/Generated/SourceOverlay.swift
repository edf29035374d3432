import Foundation
import SheenSupport
import SourceFacts

/// Has the compiler read adapted copies of some files under their own names. Every word keeps its line and column.
struct SourceOverlay {
    /// The compiler's options; none if no file needs adapting.
    let flags: [String]
    let copies: [String]

    /// `swiftModules` are written in Swift here, and so have no submodules.
    init(for sources: [SwiftFile], platform: Platform, swiftModules: Set<String>, in folder: String) throws {
        var roots: [[String: String]] = []
        for file in sources {
            let replacements = Self.replacements(in: file.facts, for: platform, swiftModules: swiftModules)
            guard !replacements.isEmpty else { continue }
            let adapted: [UInt8] = try Self.applying(replacements, toFile: file.path)
            let copy: String = try write(adapted, to: "\(folder)/\(digest(of: [file.path])).swift")
            roots.append(["type": "file", "name": file.path, "external-contents": copy])
        }
        let overlay: [String: Any] = ["version": 0, "use-external-names": false, "roots": roots]
        let json: Data = try JSONSerialization.data(
            withJSONObject: overlay, options: [.sortedKeys, .withoutEscapingSlashes])
        flags = roots.isEmpty ? [] : ["-vfsoverlay", try write(Array(json), to: folder + "/overlay.json")]
        copies = roots.compactMap { $0["external-contents"] }
    }

    static func replacements(in facts: SourceFacts, for platform: Platform, swiftModules: Set<String>) -> [SourceFacts
        .Replacement]
    {
        // No flag makes the compiler take another system's branches.
        let tests = facts.systemTests.filter { $0.holds(for: platform) != $0.holds(for: .linux) }
        let conditions = tests.map { SourceFacts.Replacement($0.range, with: "\($0.holds(for: platform))") }
        let imports: [SourceFacts.Replacement] = facts.imports.compactMap {
            if $0.module == "Darwin" { return SourceFacts.Replacement($0.range, with: " Glibc") }
            let hasSubmodule: Bool = $0.range.count > $0.module.utf8.count
            guard hasSubmodule, swiftModules.contains($0.module) || $0.module == "Foundation" else { return nil }
            return SourceFacts.Replacement($0.range, with: $0.module)
        }
        return facts.replacements + conditions + imports
    }

    /// What a replacement does not cover becomes spaces, and line breaks stay.
    static func applying(_ replacements: [SourceFacts.Replacement], toFile path: String) throws -> [UInt8] {
        var bytes: [UInt8] = try fileContents(atPath: path)
        for replacement in replacements.sorted(by: { $0.range.lowerBound > $1.range.lowerBound }) {
            guard replacement.range.upperBound <= bytes.count else {
                throw SheenError("'\(path)' changed while it was being built")
            }
            let rest: [UInt8] = bytes[replacement.range].dropFirst(replacement.text.utf8.count).map {
                "\r\n".utf8.contains($0) ? $0 : UInt8(ascii: " ")
            }
            bytes.replaceSubrange(replacement.range, with: replacement.text.utf8 + rest)
        }
        return bytes
    }
}
