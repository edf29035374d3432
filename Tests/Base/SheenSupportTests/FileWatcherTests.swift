import Foundation
import SheenSupport
import Testing

/// The limit includes the wait for the main actor, which all the tests of views share.
@MainActor @Suite(.timeLimit(.minutes(15))) struct FileWatcherTests {
    private func change(seenBy watcher: FileWatcher, after edit: () throws -> Void) async throws -> Set<String> {
        let (changes, continuation) = AsyncStream<Set<String>>.makeStream()
        watcher.onChange = { continuation.yield($0) }
        try edit()
        return await changes.first { @Sendable _ in true } ?? []
    }

    @Test func followsAFileThatIsSavedByRenaming() async throws {
        let folder = try TemporaryFolder()
        let (edited, untouched) = (try folder.write("1", to: "a.metal"), try folder.write("1", to: "b.metal"))
        let watcher = try FileWatcher(paths: [edited, untouched])
        for text in ["2", "3"] {
            let changed = try await change(seenBy: watcher) { try folder.write(text, to: "a.metal") }
            #expect(changed == [edited])
        }
    }

    @Test func seesAFileWhoseFolderIsMadeLater() async throws {
        let folder = try TemporaryFolder()
        let path: String = folder.path + "/deep/er/a.h"
        let watcher = try FileWatcher(paths: [path])
        let changed = try await change(seenBy: watcher) { try folder.write("1", to: "deep/er/a.h") }
        #expect(changed == [path])
    }

    @Test func seesAWriteInPlaceThroughALink() async throws {
        let folder = try TemporaryFolder()
        let (real, link) = (try folder.write("1", to: "real/a.h"), folder.path + "/a.h")
        try FileManager.default.createSymbolicLink(atPath: link, withDestinationPath: real)
        let watcher = try FileWatcher(paths: [link])
        let changed = try await change(seenBy: watcher) {
            try "22".write(toFile: real, atomically: false, encoding: .utf8)
        }
        #expect(changed == [link])
    }
}
