import SheenSupport
import Synchronization

/// One set of keys and values: what its file holds, under the changes that this program has yet to save.
///
/// Only those changes are ever written, so programs that share the file keep each other's keys. Reading and changing
/// never wait for a save.
final class Domain: Sendable {
    private struct Contents {
        var values: [String: Setting]
        /// `nil` removes a key.
        var unsaved: [String: Setting?] = [:]
    }

    /// The file as it was last seen.
    private struct Sighting {
        var stamp: FileStamp?
        var values: [String: Setting] = [:]
    }

    private let file: SettingsFile?
    private let onOutsideChange: @Sendable ([String]) -> Void
    private let contents: Mutex<Contents>
    /// Locked for as long as the file is being read or written, and before `contents`.
    private let sighting: Mutex<Sighting>

    /// With no `place` it lives in memory. `onOutsideChange` gets the keys that another program turns out to have changed.
    init(at place: DomainPlace?, onOutsideChange: @escaping @Sendable ([String]) -> Void = { _ in }) {
        file = place.map { SettingsFile(path: $0.path) }
        self.onOutsideChange = onOutsideChange
        var first = Sighting(stamp: place.map { FileStamp($0.path) })
        do {
            first.values = try file?.open(inheriting: { place?.formerValues() ?? [:] }) ?? [:]
        } catch {
            Log.warnOnce("settings cannot be read: \(error)")
        }
        contents = Mutex(Contents(values: first.values))
        sighting = Mutex(first)
    }

    var path: String? { file?.path }

    var values: [String: Setting] {
        refresh()
        return contents.withLock { $0.values }
    }

    subscript(key: String) -> Setting? {
        refresh()
        return contents.withLock { $0.values[key] }
    }

    /// Sets keys, or with `nil` removes them. Returns those that were different.
    func change(_ changes: [String: Setting?]) -> [String] {
        refresh()
        return contents.withLock { contents in
            let different: [String: Setting?] = changes.filter { contents.values[$0.key] != $0.value }
            for (key, value) in different {
                contents.values[key] = value
                if file != nil { contents.unsaved[key] = .some(value) }
            }
            return Array(different.keys)
        }
    }

    /// Returns the keys that were different.
    func replace(with new: [String: Setting]) -> [String] {
        change(values.mapValues { _ in nil }.merging(new.mapValues { $0 }) { $1 })
    }

    /// Returns whether all changes so far are on disk. Those that are not are tried again by the next save.
    func save() -> Bool {
        guard let file else { return true }
        do {
            let changedOutside: [String] = try sighting.withLock { sighting in
                let changes: [String: Setting?] = contents.withLock { $0.unsaved }
                guard !changes.isEmpty else { return [] }
                let (values, stamp) = try file.apply(changes, startingAnewFrom: sighting.values)
                sighting = Sighting(stamp: stamp, values: values)
                return adopt(values, having: changes)
            }
            onOutsideChange(changedOutside)
            return true
        } catch {
            Log.warnOnce("settings cannot be saved: \(error)")
            return false
        }
    }

    /// Takes in what other programs have saved. A save that is under way does so itself.
    func refresh() {
        guard let file else { return }
        let changed: [String]? = sighting.withLockIfAvailable { sighting in
            let stamp = FileStamp(file.path)
            guard exchange(&sighting.stamp, with: stamp) != stamp else { return [] }
            // An editor may be half way through writing it. If it stays that way, the next save says so.
            guard let values = try? file.read() else { return [] }
            sighting.values = values
            return adopt(values, having: [:])
        }
        if let changed, !changed.isEmpty { onOutsideChange(changed) }
    }

    /// Puts the file's values, which include `saved`, under the remaining changes. Returns the keys that differ now.
    private func adopt(_ values: [String: Setting], having saved: [String: Setting?]) -> [String] {
        contents.withLock { contents in
            contents.unsaved = contents.unsaved.filter { saved[$0.key] != .some($0.value) }
            var new: [String: Setting] = values
            for (key, value) in contents.unsaved { new[key] = value }
            let old: [String: Setting] = exchange(&contents.values, with: new)
            return Set(old.keys).union(new.keys).filter { old[$0] != new[$0] }
        }
    }
}
