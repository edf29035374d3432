import Foundation

/// A new, private folder that is removed with its contents when the value goes away.
package struct TemporaryFolder: ~Copyable {
    package let path: String

    package init() throws {
        var template = (FileManager.default.temporaryDirectory.path + "/sheen-XXXXXX").utf8CString.map { $0 }
        guard mkdtemp(&template) != nil else { throw SheenError(cannot: "make a folder in", NSTemporaryDirectory()) }
        path = String(decoding: template.dropLast().map { UInt8(truncatingIfNeeded: $0) }, as: UTF8.self)
    }

    deinit {
        try? FileManager.default.removeItem(atPath: path)
    }

    /// Writes a file, and the folders that lead to it. Returns its path.
    @discardableResult
    package func write(_ text: String, to name: String) throws -> String {
        let file = URL(fileURLWithPath: path).appendingPathComponent(name)
        try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try AtomicFile.write(Data(text.utf8), to: file.path)
        return file.path
    }
}
