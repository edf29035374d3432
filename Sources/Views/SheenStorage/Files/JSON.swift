import Foundation

/// Any JSON, so that what a file holds survives even where it is not understood.
enum JSON: Equatable, Sendable, Codable {
    case null
    case bool(Bool)
    case integer(Int)
    case real(Double)
    case string(String)
    case array([JSON])
    case object([String: JSON])

    init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        if container.decodeNil() {
            self = .null
        } else if let value = try? container.decode(Bool.self) {
            self = .bool(value)
        } else if let value = try? container.decode(Int.self) {
            self = .integer(value)
        } else if let value = try? container.decode(Double.self) {
            self = .real(value)
        } else if let value = try? container.decode(String.self) {
            self = .string(value)
        } else if let values = try? container.decode([JSON].self) {
            self = .array(values)
        } else {
            self = .object(try container.decode([String: JSON].self))
        }
    }

    func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        switch self {
        case .null: try container.encodeNil()
        case .bool(let value): try container.encode(value)
        case .integer(let value): try container.encode(value)
        case .real(let value): try container.encode(value)
        case .string(let value): try container.encode(value)
        case .array(let values): try container.encode(values)
        case .object(let values): try container.encode(values)
        }
    }
}

extension Setting {
    /// What JSON cannot tell apart is an object whose only key names the type. Numbers are text there, for NaN's sake.
    var json: JSON {
        switch self {
        case .bool(let value): .bool(value)
        case .integer(let value): .integer(value)
        case .string(let value): .string(value)
        case .array(let values): .array(values.map(\.json))
        case .real(let bits): .object(["real": .string("\(Double(bitPattern: bits))")])
        case .float(let bits): .object(["float": .string("\(Float(bitPattern: bits))")])
        case .unsigned(let value): .object(["unsigned": .string("\(value)")])
        case .data(let value): .object(["data": .string(value.base64EncodedString())])
        case .date(let value): .object(["date": .string("\(value.timeIntervalSinceReferenceDate)")])
        case .dictionary(let values): .object(["dictionary": .object(values.mapValues(\.json))])
        }
    }

    /// `nil` when any part is not understood.
    init?(json: JSON) {
        switch json {
        case .null: return nil
        case .bool(let value): self = .bool(value)
        case .integer(let value): self = .integer(value)
        case .real(let value): self.init(real: value)
        case .string(let value): self = .string(value)
        case .array(let values):
            let parts = values.compactMap(Setting.init(json:))
            guard parts.count == values.count else { return nil }
            self = .array(parts)
        case .object(let fields):
            guard fields.count == 1, let (type, content) = fields.first, let value = Self.tagged(type, content) else {
                return nil
            }
            self = value
        }
    }

    private static func tagged(_ type: String, _ content: JSON) -> Setting? {
        switch (type, content) {
        case ("real", .string(let text)): return Double(text).map(Setting.init(real:))
        case ("float", .string(let text)): return Float(text).map { .float(bits: $0.bitPattern) }
        case ("unsigned", .string(let text)): return UInt64(text).map(Setting.unsigned)
        case ("data", .string(let text)): return Data(base64Encoded: text).map(Setting.data)
        case ("date", .string(let text)): return Double(text).map { .date(Date(timeIntervalSinceReferenceDate: $0)) }
        case ("dictionary", .object(let values)):
            let parts = values.compactMapValues(Setting.init(json:))
            return parts.count == values.count ? .dictionary(parts) : nil
        default: return nil
        }
    }
}
