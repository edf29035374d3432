@_spi(Reflection) import Swift

/// A stored property of a struct, or an element of a tuple.
struct Field {
    let name: String
    let offset: Int
    let type: Any.Type

    /// The fields of a struct or tuple, private ones too. `nil` for other types, and where reflection is blind.
    static func all(of type: Any.Type) -> [Field]? {
        guard isAggregate(type) else { return nil }
        var fields: [Field] = []
        let isComplete = _forEachField(of: type) { name, offset, fieldType, _ in
            fields.append(Field(name: String(cString: name), offset: offset, type: fieldType))
            return true
        }
        // Some C structs report no fields.
        guard isComplete, !fields.isEmpty || size(of: type) == 0 else { return nil }
        return fields
    }

    static func size(of type: Any.Type) -> Int {
        func size<Value>(_: Value.Type) -> Int { MemoryLayout<Value>.size }
        return _openExistential(type, do: size)
    }

    /// The first word of a type's metadata is its kind, by Swift's ABI.
    private static func isAggregate(_ type: Any.Type) -> Bool {
        let kind = _MetadataKind(rawValue: unsafeBitCast(type, to: UnsafePointer<UInt>.self).pointee)
        return kind == .struct || kind == .tuple
    }
}
