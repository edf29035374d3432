extension ValueType {
    var size: Int {
        switch self {
        case .array(let element, let count, _): element.size * count
        case .structure(let type): type.size
        case .void, .list: 1
        default: dataType?.size ?? 8
        }
    }

    var alignment: Int {
        switch self {
        case .vector(let kind, _, true): kind.size
        case .matrix, .array: elements?.type.alignment ?? 1
        case .structure(let type): type.alignment
        default: size
        }
    }

    /// The type as the host sees it, or `nil` if it is more than bytes.
    var dataType: DataType? {
        switch self {
        case .scalar(let kind), .atomic(let kind): .scalar(kind)
        case .enumeration(let type): .scalar(type.underlying)
        case .vector(let kind, let count, let isPacked): .vector(kind, count: count, isPacked: isPacked)
        case .matrix(let kind, let columns, let rows): .matrix(kind, columns: columns, rows: rows)
        case .array(let element, let count, _): element.dataType.map { .array($0, count: count) }
        case .structure(let type): type.layout.map(DataType.structure)
        default: nil
        }
    }

    /// Equal for types that translation units have to agree on.
    var linkName: String {
        switch self {
        case .structure(let type): "\(type.name)#\(type.linkIdentity)"
        case .array(let element, let count, _): "\(element.linkName)[\(count)]"
        case .pointer(let target), .reference(let target):
            "\(target.isReadOnly ? "const " : "")\(target.type.linkName)\(isPointer ? "*" : "&")"
        default: name
        }
    }
}

extension Int {
    func roundedUp(toMultipleOf step: Int) -> Int { (self + step - 1) / step * step }
}
