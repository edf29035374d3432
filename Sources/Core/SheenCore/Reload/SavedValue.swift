import Foundation

/// Writes and reads the values of state that can outlive a run: what is `Codable`, and the cases of plain enums.
package enum SavedValue {
    package static func data(of value: some Any) -> Data? {
        if let encodable = value as? any Encodable, type(of: value) is any Decodable.Type {
            // An object that is decoded again would no longer be the one that others share.
            return type(of: value) is AnyClass ? nil : try? JSONEncoder().encode(encodable)
        }
        if let optional = value as? any SavedOptional { return optional.data }
        return cases(of: type(of: value)).isEmpty ? nil : Data("\(value)".utf8)
    }

    /// `nil` if the type has changed too much.
    package static func value<Value>(_ type: Value.Type, from data: Data) -> Value? {
        if let decodable = type as? any Decodable.Type {
            guard let decoded = try? JSONDecoder().decode(decodable, from: data) else { return nil }
            return decoded as? Value
        }
        if let optional = type as? any SavedOptional.Type {
            guard let restored = optional.init(data: data) else { return nil }
            return restored as? Value
        }
        return cases(of: type).first { Data("\($0)".utf8) == data }
    }

    /// By Swift's ABI an enum with no payloads is the number of its case, and its descriptor counts both sorts of case.
    private static func cases<Value>(of type: Value.Type) -> [Value] {
        let metadata: UnsafeRawPointer = unsafeBitCast(type as Any.Type, to: UnsafeRawPointer.self)
        guard MemoryLayout<Value>.size == 1, metadata.load(as: UInt.self) == 0x201 else { return [] }
        let descriptor: UnsafeRawPointer = metadata.load(fromByteOffset: 8, as: UnsafeRawPointer.self)
        guard descriptor.load(fromByteOffset: 20, as: UInt32.self) & 0xFF_FFFF == 0 else { return [] }
        return (0..<descriptor.load(fromByteOffset: 24, as: UInt32.self)).map {
            unsafeBitCast(UInt8(truncatingIfNeeded: $0), to: Value.self)
        }
    }
}

private protocol SavedOptional {
    init?(data: Data)
    var data: Data? { get }
}

extension Optional: SavedOptional {
    fileprivate init?(data: Data) {
        let wrapped: Wrapped? = SavedValue.value(Wrapped.self, from: data)
        guard wrapped != nil || data.isEmpty else { return nil }
        self = wrapped
    }

    fileprivate var data: Data? {
        guard let self else { return Data() }
        return SavedValue.data(of: self)
    }
}
