import Foundation
import Presets

/// The values of an object's `@MirrorUI` properties, to keep as a JSON file.
public struct MirrorPreset: Sendable {
    private var preset: Preset

    /// The values that `object` has now.
    public init(object: AnyObject) {
        preset = Preset(valuesOf: object)
    }

    /// Reads a file. The error for a damaged one gives the line and column.
    public init(contentsOf url: URL) throws {
        preset = try Preset(contentsOfFile: url.path)
    }

    /// Takes the values that `object` has now, and keeps the keys that it does not have.
    public mutating func update(from object: AnyObject) {
        preset = preset.updated(with: Preset(valuesOf: object))
    }

    /// Sets the properties that the preset names. After an error, which names the key, nothing has changed.
    public func apply(to object: AnyObject) throws {
        for change in try preset.changes(to: object) { change.apply() }
    }

    /// Writes the file whole or not at all. A preset that is already there keeps its other keys.
    public func write(to url: URL) throws {
        try preset.write(to: url.path)
    }
}
