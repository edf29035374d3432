import Foundation
import SheenSupport

/// Remembers what a step was last done with, so that it is skipped until something differs.
struct Stamp {
    private let path: String
    private let text: String

    init(_ path: String, words: [String], files: [String]) {
        self.path = path
        text = digest(of: words + files.flatMap { [$0, FileStamp($0).description] })
    }

    var isCurrent: Bool { (try? fileText(atPath: path)) == text }

    /// A step that fails, or is interrupted, stays stale. So does one whose `outputs` have been deleted.
    func ifStale(outputs: [String] = [], _ step: () throws -> Void) throws {
        guard !isCurrent || !outputs.allSatisfy(\.exists) else { return }
        unlink(path)
        try step()
        try makeFolder(path.folder)
        try AtomicFile.write(Data(text.utf8), to: path)
    }
}
