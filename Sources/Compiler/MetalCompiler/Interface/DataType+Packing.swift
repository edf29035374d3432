import SheenSupport

extension DataType {
    /// A part of a type that holds only numbers: a scalar, a vector, a matrix, or an array of one of those.
    package struct Field: Hashable, Sendable {
        /// The way to it from the whole, as in `lights[1].color`. It is empty when the whole is no struct.
        package var path: String
        package var type: DataType
        package var offset: Int
        package var hints: DeclarationHints
    }

    /// The members of a struct, and theirs in turn, in order.
    package var fields: [Field] { fields(path: "", offset: 0, hints: DeclarationHints()) }

    /// The kind of all its scalars; `nil` for a struct or an array of them.
    package var scalarKind: ScalarKind? {
        switch self {
        case .scalar(let kind), .vector(let kind, _, _), .matrix(let kind, _, _): kind
        case .array(let element, _): element.scalarKind
        case .structure: nil
        }
    }

    /// The size without the padding at the end, which Swift's `MemoryLayout.size` leaves out too.
    package var unpaddedSize: Int {
        switch self {
        case .vector(let kind, let count, _): kind.size * count
        case .array(let element, let count) where count > 0: element.size * (count - 1) + element.unpaddedSize
        case .structure(let layout): layout.members.map { $0.offset + $0.type.unpaddedSize }.max() ?? 0
        default: size
        }
    }

    /// How many numbers make up a value. Padding does not count.
    package var scalarCount: Int {
        switch self {
        case .scalar: 1
        case .vector(_, let count, _): count
        case .matrix(_, let columns, let rows): columns * rows
        case .array(let element, let count): element.scalarCount * count
        case .structure(let layout): layout.members.reduce(0) { $0 + $1.type.scalarCount }
        }
    }

    /// Stores numbers in declaration order, matrices column by column. Scalars for which there is no number stay as
    /// they are; numbers that are left over, or that would lie beyond `bytes`, are dropped.
    package func pack(_ values: some Sequence<Double>, into bytes: inout [UInt8], at offset: Int = 0) {
        var remaining = values.makeIterator()
        forEachScalar(at: offset) { kind, position in
            guard let value = remaining.next(), position >= 0, position + kind.size <= bytes.count else { return }
            let bits = kind.bitPattern(of: value)
            for index in 0..<kind.size { bytes[position + index] = UInt8(truncatingIfNeeded: bits >> (8 * index)) }
        }
    }

    /// One value's bytes, with zero for padding and for missing numbers.
    package func packed(_ values: some Sequence<Double>) -> [UInt8] {
        var bytes = [UInt8](repeating: 0, count: size)
        pack(values, into: &bytes)
        return bytes
    }

    /// A struct's bytes from numbers by ``Field/path``. A field that is not named takes its initialiser. It is an
    /// error if it has none, or if the count of numbers is wrong. Names that match no field are passed over.
    package func packed(byName values: [String: [Double]]) throws(SheenError) -> [UInt8] {
        var bytes = [UInt8](repeating: 0, count: size)
        for field in fields {
            let subject = "member '\(field.path)' of '\(name)'"
            guard let numbers = values[field.path] ?? field.hints.defaultValue else {
                let near = Spelling.suggestion(for: field.path, among: values.keys)
                throw SheenError("there is no value for \(subject)\(near.map { "; is '\($0)' misspelt?" } ?? "")")
            }
            let wanted = field.type.scalarCount
            guard numbers.count == wanted else {
                let needs = wanted == 1 ? "1 number" : "\(wanted) numbers"
                throw SheenError("\(subject) is a \(field.type.name) and needs \(needs), not \(numbers.count)")
            }
            field.type.pack(numbers, into: &bytes, at: field.offset)
        }
        return bytes
    }

    private func fields(path: String, offset: Int, hints: DeclarationHints) -> [Field] {
        switch self {
        case .structure(let layout):
            layout.members.flatMap { member in
                let inner = path.isEmpty ? member.name : "\(path).\(member.name)"
                return member.type.fields(path: inner, offset: offset + member.offset, hints: member.hints)
            }
        case .array(let element, let count) where element.scalarKind == nil:
            (0..<count).flatMap {
                element.fields(path: "\(path)[\($0)]", offset: offset + $0 * element.size, hints: hints)
            }
        default:
            [Field(path: path, type: self, offset: offset, hints: hints)]
        }
    }

    private func forEachScalar(at offset: Int, _ visit: (ScalarKind, Int) -> Void) {
        switch self {
        case .scalar(let kind):
            visit(kind, offset)
        case .vector(let kind, let count, _):
            for index in 0..<count { visit(kind, offset + index * kind.size) }
        case .matrix(let kind, let columns, let rows):
            DataType.array(.vector(kind, count: rows, isPacked: false), count: columns).forEachScalar(at: offset, visit)
        case .array(let element, let count):
            for index in 0..<count { element.forEachScalar(at: offset + index * element.size, visit) }
        case .structure(let layout):
            for member in layout.members { member.type.forEachScalar(at: offset + member.offset, visit) }
        }
    }
}

extension ScalarKind {
    /// The low ``size`` bytes hold the value. An integer is truncated and then clamped to its type, and NaN gives 0.
    fileprivate func bitPattern(of value: Double) -> UInt64 {
        func clamped<Integer: FixedWidthInteger>(to _: Integer.Type) -> UInt64 {
            let nearest = Integer(exactly: value.rounded(.towardZero)) ?? (value < 0 ? .min : .max)
            return value.isNaN ? 0 : UInt64(truncatingIfNeeded: nearest)
        }
        return switch self {
        case .float: UInt64(Float(value).bitPattern)
        case .half: UInt64(Float16(value).bitPattern)
        case .bool: value == 0 ? 0 : 1
        case .char: clamped(to: Int8.self)
        case .uchar: clamped(to: UInt8.self)
        case .short: clamped(to: Int16.self)
        case .ushort: clamped(to: UInt16.self)
        case .int: clamped(to: Int32.self)
        case .uint: clamped(to: UInt32.self)
        case .long: clamped(to: Int64.self)
        case .ulong: clamped(to: UInt64.self)
        }
    }
}
