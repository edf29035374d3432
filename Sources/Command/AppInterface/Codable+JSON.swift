import Foundation
import SheenSupport

extension Encodable {
    package func jsonData() throws -> Data {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        return try encoder.encode(self)
    }

    package func jsonText() throws -> String { String(decoding: try jsonData(), as: UTF8.self) }
}

extension Decodable {
    package init(jsonFile path: String) throws {
        self = try fileJSON(Self.self, atPath: path)
    }
}
