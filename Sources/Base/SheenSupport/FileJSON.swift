import Foundation

/// The value in a JSON file. An error names the file, and the line or the key that is at fault.
package func fileJSON<Value: Decodable>(_ type: Value.Type, atPath path: String) throws -> Value {
    let data = Data(try fileText(atPath: path).utf8)
    do {
        return try JSONDecoder().decode(type, from: data)
    } catch let error as DecodingError {
        throw SheenError("cannot read '\(path)': \(error.cause(in: data))")
    }
}

extension DecodingError {
    fileprivate func cause(in data: Data) -> String {
        func name(_ keys: [any CodingKey]) -> String {
            let steps: [String] = keys.map { $0.intValue.map(String.init) ?? $0.stringValue }
            return keys.isEmpty ? "its content" : "'\(steps.joined(separator: "/"))'"
        }
        switch self {
        case .keyNotFound(let key, let context):
            return "\(name(context.codingPath + [key])) is missing"
        case .typeMismatch(_, let context), .valueNotFound(_, let context):
            return "\(name(context.codingPath)) is of the wrong type"
        case .dataCorrupted(let context):
            return syntaxError(in: data) ?? "\(name(context.codingPath)) has a value that is not known"
        @unknown default:
            return localizedDescription
        }
    }
}

/// On Linux, `JSONDecoder` does not say where the text went wrong, and the older reader does.
private func syntaxError(in data: Data) -> String? {
    do {
        _ = try JSONSerialization.jsonObject(with: data, options: .fragmentsAllowed)
        return nil
    } catch {
        let message = (error as NSError).userInfo[NSDebugDescriptionErrorKey] as? String ?? ""
        let offset: Int = message.firstMatch(of: /character (\d+)/).flatMap { Int($0.1) } ?? data.count
        return "it is not valid JSON at line \(data.prefix(offset).count { $0 == UInt8(ascii: "\n") } + 1)"
    }
}
