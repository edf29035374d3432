import Foundation
import SheenSupport

/// An app's settings on disk: `{"version": 1, "values": {…}}`.
struct SettingsFile: Sendable {
    private static let version: Int = 1

    let path: String

    /// The values that are understood; `nil` when there is no file, or it was damaged.
    func read() throws -> [String: Setting]? { try document()?.values.compactMapValues(Setting.init(json:)) }

    /// Sets or removes some keys. All else stays as the file has it now, since another process may have written it.
    func apply(_ changes: [String: Setting?]) throws {
        var (fields, values) = try document() ?? (["version": .integer(Self.version)], [:])
        for (key, value) in changes { values[key] = value?.json }
        fields["values"] = .object(values)
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        try FileManager.default.createDirectory(
            at: URL(fileURLWithPath: path).deletingLastPathComponent(), withIntermediateDirectories: true,
            attributes: [.posixPermissions: 0o700])
        try AtomicFile.write(encoder.encode(fields), to: path, isPrecious: true)
    }

    private func document() throws -> (fields: [String: JSON], values: [String: JSON])? {
        guard FileManager.default.fileExists(atPath: path) else { return nil }
        let bytes = try fileContents(atPath: path)
        let fields = try? JSONDecoder().decode([String: JSON].self, from: Data(bytes))
        if let version = fields?["version"], version != .integer(Self.version) {
            throw SheenError("'\(path)' is not in version \(Self.version) of its format, and needs a newer Sheen")
        }
        guard let fields, fields["version"] == .integer(Self.version), case .object(let values) = fields["values"]
        else {
            try setAside()
            return nil
        }
        return (fields, values)
    }

    private func setAside() throws {
        let names = (1...).lazy.map { "\(path).damaged-\($0)" }
        guard let name = names.first(where: { !FileManager.default.fileExists(atPath: $0) }) else { return }
        try FileManager.default.moveItem(atPath: path, toPath: name)
        Log.warnOnce("'\(path)' is damaged, and has been set aside as '\(name)'")
    }
}
