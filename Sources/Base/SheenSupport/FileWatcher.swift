import Foundation

/// Says on the main actor when files have changed on disk, for as long as it is alive.
///
/// It watches their folders, so it follows a file that an editor saves by renaming, and one that does not exist yet.
@MainActor
package final class FileWatcher {
    /// An editor's save is several events, and the file may be empty or absent between them.
    private static let quietTime: DispatchTimeInterval = .milliseconds(40)
    private static let events: UInt32 = UInt32(
        IN_CLOSE_WRITE | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO | IN_MOVE_SELF)

    /// The files to watch. One that stays in the set keeps any change that has not been reported.
    package var paths: Set<String> {
        get { Set(stamps.keys) }
        set {
            let known: [String: FileStamp] = stamps
            watchFolders(of: newValue)
            stamps = Dictionary(uniqueKeysWithValues: newValue.map { ($0, known[$0] ?? FileStamp($0)) })
        }
    }

    /// Gets the paths that have changed.
    package var onChange: (Set<String>) -> Void
    private let descriptor: Int32
    private let source: any DispatchSourceRead
    private var stamps: [String: FileStamp] = [:]
    private var watches: Set<Int32> = []
    private var isLookDue: Bool = false

    package init(paths: Set<String> = [], onChange: @escaping (Set<String>) -> Void = { _ in }) throws {
        let descriptor: Int32 = inotify_init1(O_NONBLOCK | O_CLOEXEC)
        guard descriptor >= 0 else { throw SheenError(cannot: "watch", paths.min() ?? "files") }
        (self.descriptor, self.onChange) = (descriptor, onChange)
        source = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: .main)
        source.setEventHandler { [weak self] in MainActor.assumeIsolated { self?.takeEvents() } }
        source.setCancelHandler { @Sendable in close(descriptor) }
        source.activate()
        self.paths = paths
    }

    isolated deinit {
        source.cancel()
    }

    /// Events only say that it is worth comparing the stamps.
    private func takeEvents() {
        var buffer = [UInt8](repeating: 0, count: 4096)
        while read(descriptor, &buffer, 4096) > 0 {}
        guard !exchange(&isLookDue, with: true) else { return }
        DispatchQueue.main.asyncAfter(deadline: .now() + Self.quietTime) { [weak self] in self?.look() }
    }

    private func look() {
        isLookDue = false
        watchFolders(of: paths)
        let current = Dictionary(uniqueKeysWithValues: stamps.keys.map { ($0, FileStamp($0)) })
        let changed: Set<String> = paths.filter { stamps[$0] != current[$0] }
        stamps = current
        if !changed.isEmpty { onChange(changed) }
    }

    private func watchFolders(of paths: Set<String>) {
        let files: [URL] = paths.map { URL(fileURLWithPath: $0) }.flatMap { [$0, $0.resolvingSymlinksInPath()] }
        let current = Set(Set(files.map { $0.deletingLastPathComponent() }).compactMap(watchNearest))
        for watch in watches.subtracting(current) { inotify_rm_watch(descriptor, watch) }
        watches = current
    }

    /// While a folder is missing, the one above it will tell of its return.
    private func watchNearest(to folder: URL) -> Int32? {
        let watch: Int32 = inotify_add_watch(descriptor, folder.path, Self.events)
        if watch >= 0 { return watch }
        if errno == ENOENT, folder.path != "/" { return watchNearest(to: folder.deletingLastPathComponent()) }
        Log.warnOnce(SheenError(cannot: "watch", folder.path).description)
        return nil
    }
}
