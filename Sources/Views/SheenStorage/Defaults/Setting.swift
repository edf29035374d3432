import Foundation

/// A value that `UserDefaults` can hold, in a form that can be compared.
enum Setting: Equatable, Sendable {
    case bool(Bool)
    case integer(Int)
    /// One that is too large for an `Int`.
    case unsigned(UInt64)
    /// As bits, so that NaN equals itself.
    case float(bits: UInt32)
    case real(bits: UInt64)
    case string(String)
    case data(Data)
    case date(Date)
    case array([Setting])
    case dictionary([String: Setting])

    /// What lies deeper could not be written as JSON, and would keep every other key from being saved.
    private static let depthLimit: Int = 200
    private static let booleanClass: AnyClass = type(of: NSNumber(value: true))

    init(real: Double) {
        self = .real(bits: real.bitPattern)
    }

    /// A path if that says all, as on Apple's systems, and otherwise an archive.
    init?(url: URL) {
        if url.isFileURL, URL(fileURLWithPath: url.path) == url.absoluteURL {
            let (path, home) = (url.path, NSHomeDirectory())
            self = .string(path.hasPrefix(home + "/") ? "~" + path.dropFirst(home.count) : path)
        } else {
            guard let archive = try? PropertyListEncoder().encode(url) else { return nil }
            self = .data(archive)
        }
    }

    /// `nil` unless all of `object` is made of the types of a property list.
    init?(object: Any?) {
        guard let object else { return nil }
        self.init(object, depth: 0)
    }

    private init?(_ object: Any, depth: Int) {
        guard depth < Self.depthLimit else { return nil }
        switch object {
        case let value as String: self = .string(value)
        case let value as Data: self = .data(value)
        case let value as Date: self = .date(value)
        case let number as NSNumber: self.init(number: number)
        case let value as Substring: self = .string(String(value))
        case let values as [Any]:
            let parts: [Setting] = values.compactMap { Setting($0, depth: depth + 1) }
            guard parts.count == values.count else { return nil }
            self = .array(parts)
        case let values as [String: Any]:
            let parts: [String: Setting] = values.compactMapValues { Setting($0, depth: depth + 1) }
            guard parts.count == values.count else { return nil }
            self = .dictionary(parts)
        default: return nil
        }
    }

    private init(number: NSNumber) {
        switch String(cString: number.objCType) {
        case _ where type(of: number) == Self.booleanClass: self = .bool(number.boolValue)
        case "f": self = .float(bits: number.floatValue.bitPattern)
        case "d": self.init(real: number.doubleValue)
        case "Q" where number.uint64Value > Int.max: self = .unsigned(number.uint64Value)
        default: self = .integer(number.intValue)
        }
    }

    /// A number is an `NSNumber`, as on Apple's systems, so that it can be cast to any type that holds it exactly.
    var object: Any {
        switch self {
        case .bool(let value): NSNumber(value: value)
        case .integer(let value): NSNumber(value: value)
        case .unsigned(let value): NSNumber(value: value)
        case .float(let bits): NSNumber(value: Float(bitPattern: bits))
        case .real(let bits): NSNumber(value: Double(bitPattern: bits))
        case .string(let value): value
        case .data(let value): value
        case .date(let value): value
        case .array(let values): values.map(\.object)
        case .dictionary(let values): values.mapValues(\.object)
        }
    }

    /// A string is taken for a path.
    var url: URL? {
        switch self {
        case .string(let path): URL(fileURLWithPath: NSString(string: path).expandingTildeInPath)
        case .data(let archive): try? PropertyListDecoder().decode(URL.self, from: archive)
        default: nil
        }
    }
}
