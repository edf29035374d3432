import Foundation
import SheenSupport

/// A domain on disk: `{"version": 1, "values": {…}}`. It is replaced whole, under a lock, so reading needs none.
struct SettingsFile: Sendable {
    private struct Document {
        var fields: [String: JSON] = ["version": .integer(SettingsFile.version)]
        var values: [String: JSON]

        /// The values that are understood.
        var settings: [String: Setting] { values.compactMapValues(Setting.init(json:)) }
    }

    private static let version: Int = 1

    let path: String

    var exists: Bool { access(path, F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR) }

    /// The values that are understood, which are none if there is no file; `nil` if it is damaged.
    func read() throws -> [String: Setting]? { exists ? try document()?.settings : [:] }

    /// Reads the file for the first time. A damaged one is set aside, and a missing one is made from `inherited`.
    func open(inheriting inherited: () -> [String: Setting]) throws -> [String: Setting] {
        let isNew: Bool = !exists
        if !isNew, let values = try read() { return values }
        // Once there has been a file, what was inherited may have been removed.
        let start: [String: Setting] = isNew && access(damagedPath(1), F_OK) != 0 ? inherited() : [:]
        if isNew, start.isEmpty { return [:] }
        do {
            return try apply([:], startingAnewFrom: start).values
        } catch {
            Log.warnOnce("settings cannot be saved: \(error)")
            return start
        }
    }

    /// Sets or removes some keys. All else stays as the file has it now, or as in `start` if it is missing or damaged.
    @discardableResult
    func apply(_ changes: [String: Setting?], startingAnewFrom start: [String: Setting] = [:]) throws -> (
        values: [String: Setting], stamp: FileStamp
    ) {
        let folder = try SettingsFolder(locking: URL(fileURLWithPath: path).deletingLastPathComponent().path)
        let current: Document? = exists ? try document() : nil
        if current == nil, exists { try setAside() }
        var new: Document = current ?? Document(values: start.mapValues(\.json))
        for (key, value) in changes { new.values[key] = value?.json }
        new.fields["values"] = .object(new.values)
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        try AtomicFile.write(encoder.encode(new.fields), to: path, isPrecious: true)
        let stamp = FileStamp(path)
        folder.commit()
        return (new.settings, stamp)
    }

    /// `nil` if it is damaged.
    private func document() throws -> Document? {
        let bytes: [UInt8] = try fileContents(atPath: path)
        guard let fields = try? JSONDecoder().decode([String: JSON].self, from: Data(bytes)),
            let version = fields["version"]
        else { return nil }
        guard version == .integer(Self.version) else {
            throw SheenError("'\(path)' is not in version \(Self.version) of its format, and needs a newer Sheen")
        }
        guard case .object(let values) = fields["values"] else { return nil }
        return Document(fields: fields, values: values)
    }

    private func damagedPath(_ number: Int) -> String { "\(path).damaged-\(number)" }

    private func setAside() throws {
        guard let name = (1...).lazy.map(damagedPath).first(where: { access($0, F_OK) != 0 }) else { return }
        guard rename(path, name) == 0 else { throw SheenError(cannot: "set aside the damaged file", path) }
        Log.warnOnce("'\(path)' is damaged, and has been set aside as '\(name)'")
    }
}
