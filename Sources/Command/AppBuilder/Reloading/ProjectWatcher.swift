import Foundation
import SheenSupport

/// Tells which of a project's files have been written, replaced, added or removed.
///
/// It compares stamps, since a folder that is shared with a host or over a network sends no events.
struct ProjectWatcher {
    /// Looking takes no more than this share of the time.
    private static let share: Double = 1 / 25
    /// An editor's save is several steps, and the file may be empty or absent between them.
    private static let quietMicroseconds: UInt32 = 25_000

    private var files: [String: FileStamp] = [:]
    /// Each with what lay in it.
    private var folders: [String: (stamp: FileStamp, entries: [String])] = [:]
    /// How long to wait before looking again, in seconds.
    private(set) var interval: Double = 0.05

    /// Watches these files, and the folders for new ones. A path that was watched before keeps any change to it.
    mutating func watch(files paths: some Sequence<String>, folders places: some Sequence<String>) {
        let (known, knownFolders) = (files, folders)
        files = [:]
        folders = [:]
        for path in paths where !Self.isOwnOutput(path) { files[path] = known[path] ?? FileStamp(path) }
        for place in places { folders[place] = knownFolders[place] ?? (FileStamp(place), FileTree.entries(of: place)) }
    }

    /// What has changed since the last call, once it has stopped changing.
    mutating func changes() -> Set<String> {
        let start: ContinuousClock.Instant = .now
        var all: Set<String> = look()
        interval = min(max((.now - start) / .seconds(1) / Self.share, 0.05), 2)
        var latest: Set<String> = all
        while !latest.isEmpty, .now - start < .seconds(2) {
            usleep(Self.quietMicroseconds)
            latest = look()
            all.formUnion(latest)
        }
        // An editor's own file, which has come and gone.
        return all.filter { files[$0] != nil || $0.exists }
    }

    private mutating func look() -> Set<String> {
        var changed: Set<String> = []
        for (path, stamp) in files {
            let current = FileStamp(path)
            guard current != stamp else { continue }
            files[path] = current
            changed.insert(path)
        }
        for (path, known) in folders {
            let current = FileStamp(path)
            guard current != known.stamp else { continue }
            let entries: [String] = FileTree.entries(of: path)
            folders[path] = (current, entries)
            changed.formUnion(Set(entries).subtracting(known.entries).filter { !Self.isOwnOutput($0) })
        }
        return changed
    }

    /// A log among the app's files would otherwise report its own reloading for ever.
    private static func isOwnOutput(_ path: String) -> Bool { ownOutputs.contains(path) }

    private static let ownOutputs: Set<String> = ["/proc/self/fd/1".resolved, "/proc/self/fd/2".resolved]
}
