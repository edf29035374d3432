/// Metal's scalar types.
package enum ScalarKind: String, CaseIterable, Sendable {
    case bool, char, uchar, short, ushort, int, uint, long, ulong, half, float

    /// The size in bytes, which is also the alignment.
    package var size: Int {
        switch self {
        case .bool, .char, .uchar: 1
        case .short, .ushort, .half: 2
        case .int, .uint, .float: 4
        case .long, .ulong: 8
        }
    }
}

/// A type as it lies in a buffer, with Metal's sizes and offsets.
package indirect enum DataType: Hashable, Sendable {
    case scalar(ScalarKind)
    case vector(ScalarKind, count: Int, isPacked: Bool)
    case matrix(ScalarKind, columns: Int, rows: Int)
    case array(DataType, count: Int)
    case structure(StructLayout)

    /// The distance between two elements of an array, as `sizeof` gives it.
    package var size: Int {
        switch self {
        case .scalar(let kind): kind.size
        case .vector(let kind, let count, let isPacked): kind.size * (count == 3 && !isPacked ? 4 : count)
        case .matrix(let kind, let columns, let rows): columns * kind.size * (rows == 3 ? 4 : rows)
        case .array(let element, let count): element.size * count
        case .structure(let layout): layout.size
        }
    }

    /// The type as Metal source spells it.
    package var name: String {
        switch self {
        case .scalar(let kind): kind.rawValue
        case .vector(let kind, let count, let isPacked): "\(isPacked ? "packed_" : "")\(kind.rawValue)\(count)"
        case .matrix(let kind, let columns, let rows): "\(kind.rawValue)\(columns)x\(rows)"
        case .array(let element, let count): "\(element.name)[\(count)]"
        case .structure(let layout): layout.name
        }
    }
}

/// A struct's members and where they lie.
package struct StructLayout: Hashable, Sendable {
    package struct Member: Hashable, Sendable {
        package var name: String
        package var type: DataType
        package var offset: Int
        package var hints: DeclarationHints = DeclarationHints()
    }

    package var name: String
    package var members: [Member]
    package var size: Int
}

/// What the source says about a parameter or member beyond its type, for tools that make up values or controls.
package struct DeclarationHints: Hashable, Sendable {
    /// The scalars of a constant default argument or member initialiser.
    package var defaultValue: [Double]?
    /// The comment on the declaration's line or, failing that, right above it, without its markers.
    package var comment: String?
}
