import Foundation

/// Has the compiler read adapted copies of some files under their own names. Every word keeps its line and column.
struct SourceOverlay {
    /// Objective-C does not exist here, and these have plain Swift equivalents.
    private static let objectiveC: [String: String] = [
        "@UIApplicationMain": "@main", "@objc": "", "@objcMembers": "", "#selector": "Selector",
    ]

    /// The compiler's options; none if no file needs adapting.
    let flags: [String]

    /// With `readsAsIOS`, `os(iOS)` is true.
    init(for sources: [SwiftFile], readsAsIOS: Bool, in folder: String) throws {
        var roots: [[String: String]] = []
        for (index, file) in sources.enumerated() {
            guard (readsAsIOS && file.asksForIOS) || !file.words.isDisjoint(with: Self.objectiveC.keys) else {
                continue
            }
            let adapted: String = Self.adapted(file.path.contents, readsAsIOS: readsAsIOS)
            let copy: String = try write(adapted, to: "\(folder)/\(readsAsIOS ? "iOS" : "any")/\(index).swift")
            roots.append(["type": "file", "name": file.path, "external-contents": copy])
        }
        let overlay: [String: Any] = ["version": 0, "use-external-names": false, "roots": roots]
        let json: Data = try JSONSerialization.data(
            withJSONObject: overlay, options: [.sortedKeys, .withoutEscapingSlashes])
        let path: String = "\(folder)/\(readsAsIOS ? "iOS" : "any").json"
        flags = roots.isEmpty ? [] : ["-vfsoverlay", try write(String(decoding: json, as: UTF8.self), to: path)]
    }

    static func adapted(_ source: String, readsAsIOS: Bool) -> String {
        var text: [UInt8] = Array(source.utf8)
        for word in WordScanner.words(in: text) {
            var (range, replacement) = (word.range, objectiveC[word.text])
            let rest: ArraySlice<UInt8> = text[range.upperBound...]
            if word.text == "@objc", rest.starts(with: "(".utf8), let end = rest.firstIndex(of: UInt8(ascii: ")")) {
                range = range.lowerBound..<end + 1
            } else if readsAsIOS, word.text == "os", rest.starts(with: "(iOS)".utf8) {
                (range, replacement) = (range.lowerBound..<range.upperBound + 5, "true")
            }
            guard let replacement else { continue }
            // The padding goes first, since `Selector` must touch its bracket.
            let padding: String = String(repeating: " ", count: range.count - replacement.utf8.count)
            text.replaceSubrange(range, with: (word.text == "os" ? replacement + padding : padding + replacement).utf8)
        }
        return String(decoding: text, as: UTF8.self)
    }
}
