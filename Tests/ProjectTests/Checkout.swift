import Foundation

/// The files of this package.
enum Checkout {
    static let root = URL(fileURLWithPath: #filePath).resolvingSymlinksInPath().appendingPathComponent("../../..")
        .standardized

    static func files(in folder: String, suffix: String) -> [URL] {
        let all = FileManager.default.enumerator(
            at: root.appendingPathComponent(folder), includingPropertiesForKeys: nil)
        return (all?.compactMap { $0 as? URL } ?? []).filter { $0.path.hasSuffix(suffix) }.sorted { $0.path < $1.path }
    }

    /// The modules that the Swift files in a folder import.
    static func imports(in folder: String) -> Set<String> {
        let statement = /(?:@\S+ |internal |package )*import (?:\w+ )?(\w+).*/
        let lines = files(in: folder, suffix: ".swift").flatMap { text(of: $0).split(separator: "\n") }
        return Set(
            lines.filter { $0.contains("import ") }.compactMap { $0.wholeMatch(of: statement) }.map { String($0.1) })
    }

    static func text(of file: URL) -> String { (try? String(contentsOf: file, encoding: .utf8)) ?? "" }
}
