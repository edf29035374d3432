import AppInterface
import Foundation
import SheenSupport

/// Has the compiler keep an object for each file, and compile only those files that an edit bears on.
struct IncrementalCompilation {
    let folder: String
    private let sources: [String]

    init(of sources: [String], in folder: String) {
        self.sources = sources
        self.folder = folder
    }

    var objects: [String] { sources.map(object) }

    func object(of source: String) -> String { stem(of: source) + ".o" }

    var flags: [String] {
        [
            "-c", "-incremental", "-enable-batch-mode", "-continue-building-after-errors", "-output-file-map",
            folder + "/outputs.json", "-j", "\(ProcessInfo.processInfo.activeProcessorCount)",
        ]
    }

    /// The compiler follows its own files and options. It starts afresh when any of `words` or `files` has changed.
    /// It does not see that a file is adapted otherwise, but it compiles one whose object is missing.
    func prepare(words: [String], files: [String], adaptations: [String: String]) throws {
        try Stamp(folder + ".stamp", words: words, files: files).ifStale(outputs: [folder]) {
            if folder.exists { try FileManager.default.removeItem(atPath: folder) }
        }
        let record: String = folder + "/adaptations.json"
        let former: [String: String] = record.exists ? try [String: String](jsonFile: record) : [:]
        for source in sources where former[source] != adaptations[source] { unlink(object(of: source)) }
        try write(Array(adaptations.jsonData()), to: record)
        var outputs: [String: [String: String]] = ["": ["swift-dependencies": folder + "/module.swiftdeps"]]
        for source in sources {
            let stem: String = stem(of: source)
            outputs[source] = ["object": stem + ".o", "swift-dependencies": stem + ".swiftdeps"]
        }
        try write(Array(outputs.jsonData()), to: folder + "/outputs.json")
    }

    private func stem(of source: String) -> String { "\(folder)/\(digest(of: [source]))" }
}
