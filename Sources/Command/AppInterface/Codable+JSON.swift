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
        do {
            self = try JSONDecoder().decode(Self.self, from: Data(fileContents(atPath: path)))
        } catch DecodingError.dataCorrupted(let context) {
            let cause: Any? = (context.underlyingError as? NSError)?.userInfo[NSDebugDescriptionErrorKey]
            throw SheenError("cannot read '\(path)': \(cause ?? context.debugDescription)")
        } catch is DecodingError {
            throw SheenError("cannot read '\(path)': it is damaged, or from another version")
        }
    }
}
