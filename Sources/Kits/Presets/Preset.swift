import Foundation
import SheenSupport

/// A file of named values. Whatever else it holds is kept when it is written again.
package struct Preset: Equatable, Sendable {
    private static let version: Int = 1

    private var document: JSON
    /// The file that it was read from, for messages.
    package private(set) var source: String = "the preset"

    /// `entry` is the shader function that the values are for.
    package init(values: JSON, entry: String? = nil) {
        let head = [JSON.Member("version", .number(String(Self.version)))]
        let about = entry.map { [JSON.Member("entry", .string($0))] } ?? []
        document = .object(head + about + [JSON.Member("values", values)])
    }

    package init(contentsOfFile path: String) throws {
        let text = try fileText(atPath: path)
        source = path
        do {
            document = try JSONReader.read(text)
        } catch {
            throw SheenError("\(path):\(error)")
        }
        if let stated = document["version"]?.numeral, Double(stated) ?? 0 > Double(Self.version) {
            throw SheenError("\(path): this preset is of version \(stated), which needs a newer Sheen")
        }
        guard let version = document["version"], let values = document["values"] else {
            throw SheenError("\(path): this is not a preset, which is an object with 'version' and 'values'")
        }
        guard version.numeral.flatMap(Double.init) == Double(Self.version) else {
            throw mismatch(at: "version", version, wanted: "the number \(Self.version)")
        }
        guard case .object = values else { throw mismatch(at: "values", values, wanted: "an object") }
        if let stated = document["entry"], entry == nil { throw mismatch(at: "entry", stated, wanted: "a string") }
    }

    package var values: JSON { document["values"] ?? .object([]) }

    package var entry: String? {
        if case .string(let name) = document["entry"] { name } else { nil }
    }

    /// What `newer` says, and the keys that it lacks.
    package func updated(with newer: Preset) -> Preset {
        var result = self
        result.document = document.updated(with: newer.document)
        return result
    }

    /// Writes the file whole or not at all. A preset that is there keeps its other keys; any other file is refused.
    package func write(to path: String) throws {
        var merged = self
        let size = (try? FileManager.default.attributesOfItem(atPath: path))?[.size] as? Int
        if let size, size > 0 {
            do {
                merged = try Preset(contentsOfFile: path).updated(with: self)
            } catch {
                throw SheenError("\(error); the file has not been replaced")
            }
        }
        try AtomicFile.write(Data((merged.document.text + "\n").utf8), to: path, isPrecious: true)
    }

    /// The error for a value of the wrong type.
    package func mismatch(at key: String, _ found: JSON, wanted: String) -> SheenError {
        SheenError("\(source): '\(key)' must be \(wanted), not \(found.summary)")
    }
}
