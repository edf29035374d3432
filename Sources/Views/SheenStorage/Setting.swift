import Foundation

/// A value that `UserDefaults` can hold, in a form that can be compared.
enum Setting: Equatable, Sendable {
    case bool(Bool)
    case integer(Int)
    /// As bits, so that NaN equals itself.
    case real(bits: UInt64)
    case string(String)
    case data(Data)
    case date(Date)
    case array([Setting])
    case dictionary([String: Setting])

    init(real: Double) {
        self = .real(bits: real.bitPattern)
    }

    init?(object: Any?) {
        switch object {
        case let value as String: self = .string(value)
        case let value as Data: self = .data(value)
        case let value as Date: self = .date(value)
        case let values as [Any?]: self = .array(values.compactMap(Setting.init(object:)))
        case let values as [String: Any?]: self = .dictionary(values.compactMapValues(Setting.init(object:)))
        // Casts turn one kind of number into another, but a protocol is met only by the value's own type.
        case let value as any BinaryInteger: self = .integer(Int(clamping: value))
        case let value as any BinaryFloatingPoint: self.init(real: Double(value))
        case let value as Bool: self = .bool(value)
        case let value as NSNumber: self.init(real: value.doubleValue)
        default: return nil
        }
    }

    var object: Any {
        switch self {
        case .bool(let value): value
        case .integer(let value): value
        case .real(let bits): Double(bitPattern: bits)
        case .string(let value): value
        case .data(let value): value
        case .date(let value): value
        case .array(let values): values.map(\.object)
        case .dictionary(let values): values.mapValues(\.object)
        }
    }
}
