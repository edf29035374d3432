enum AddressSpace: String {
    case thread, device, constant, threadgroup
}

/// A type with the qualifiers of an object that has it.
struct QualifiedType: Hashable {
    var type: ValueType
    var isConst: Bool = false
    /// `nil` where the source names none, as for `this`. It then matches any.
    var space: AddressSpace?

    var isReadOnly: Bool { isConst || space == .constant }

    var name: String { (isConst ? "const " : "") + (space.map { $0.rawValue + " " } ?? "") + type.name }
}

/// A type of the Metal Shading Language.
enum ValueType: Hashable {
    case void
    case scalar(ScalarKind)
    case vector(ScalarKind, Int, isPacked: Bool = false)
    case matrix(ScalarKind, columns: Int, rows: Int)
    /// A C array decays to a pointer, and an `array<T, N>` does not. The count is 0 while it is unknown.
    indirect case array(ValueType, Int, decays: Bool)
    case structure(StructType)
    case enumeration(EnumType)
    indirect case pointer(QualifiedType)
    indirect case reference(QualifiedType)
    case texture(TextureType)
    case sampler
    case atomic(ScalarKind)
    case null
    /// A braced list that has not yet met the type that it initialises.
    case list

    static var bool: ValueType { .scalar(.bool) }
    static var int: ValueType { .scalar(.int) }
    static var uint: ValueType { .scalar(.uint) }
    static var float: ValueType { .scalar(.float) }

    /// A scalar or a vector.
    static func numeric(_ kind: ScalarKind, _ width: Int) -> ValueType {
        width == 1 ? .scalar(kind) : .vector(kind, width)
    }

    /// The kind of a scalar, of an enumeration, or of a vector's or matrix's components.
    var scalarKind: ScalarKind? {
        switch self {
        case .scalar(let kind), .vector(let kind, _, _), .matrix(let kind, _, _): kind
        case .enumeration(let type): type.underlying
        default: nil
        }
    }

    /// The components of a scalar, enumeration or vector; otherwise 0.
    var width: Int {
        switch self {
        case .scalar, .enumeration: 1
        case .vector(_, let count, _): count
        default: 0
        }
    }

    var isVoid: Bool { if case .void = self { true } else { false } }
    var isMatrix: Bool { if case .matrix = self { true } else { false } }
    var isArray: Bool { if case .array = self { true } else { false } }
    var isPointer: Bool { if case .pointer = self { true } else { false } }
    var structure: StructType? { if case .structure(let type) = self { type } else { nil } }
    var referent: QualifiedType? { if case .reference(let target) = self { target } else { nil } }
    var isAggregate: Bool { isArray || structure != nil }
    var unpacked: ValueType { if case .vector(let kind, let count, true) = self { .vector(kind, count) } else { self } }

    /// What a pointer or reference leads to.
    var target: QualifiedType? {
        switch self {
        case .pointer(let target), .reference(let target): target
        default: nil
        }
    }

    /// What indexing an array, vector or matrix gives, and how many there are.
    var elements: (type: ValueType, count: Int)? {
        switch self {
        case .array(let element, let count, _): (element, count)
        case .vector(let kind, let count, _): (.scalar(kind), count)
        case .matrix(let kind, let columns, let rows): (.vector(kind, rows), columns)
        default: nil
        }
    }

    /// The types of a struct's fields or of the elements.
    var parts: [ValueType] {
        structure?.fields.map(\.type) ?? elements.map { Array(repeating: $0.type, count: $0.count) } ?? []
    }

    /// Whether it is or holds a pointer, reference, texture or sampler, which GLSL cannot keep in a variable.
    var holdsHandles: Bool {
        switch self {
        case .pointer, .reference, .texture, .sampler, .null: true
        case .array(let element, _, _): element.holdsHandles
        case .structure(let type): type.holdsHandles
        default: false
        }
    }

    var innermostElement: ValueType {
        if case .array(let element, _, _) = self { element.innermostElement } else { self }
    }

    var nesting: Int {
        switch self {
        case .array(let element, _, _): element.nesting + 1
        case .pointer(let target), .reference(let target): target.type.nesting + 1
        case .structure(let type): type.nesting
        default: 0
        }
    }

    func withKind(_ kind: ScalarKind) -> ValueType {
        if case .matrix(_, let columns, let rows) = self { return .matrix(kind, columns: columns, rows: rows) }
        return .numeric(kind, max(width, 1))
    }

    var name: String {
        switch self {
        case .void: "void"
        case .array(let element, let count, let decays):
            decays ? "\(element.name)[\(count)]" : "array<\(element.name), \(count)>"
        case .structure(let type): type.name
        case .enumeration(let type): type.name
        case .pointer(let target): target.name + " *"
        case .reference(let target): target.name + " &"
        case .texture(let type): type.name
        case .sampler: "sampler"
        case .atomic(let kind): "atomic_" + kind.rawValue
        case .null: "nullptr_t"
        case .list: "initializer list"
        case .scalar, .vector, .matrix: dataType?.name ?? ""
        }
    }
}

extension TextureType {
    static let templates: [String: (shape: Shape, isDepth: Bool)] = [
        "texture1d": (.line, false), "texture1d_array": (.lineArray, false), "texture2d": (.plane, false),
        "texture2d_array": (.planeArray, false), "texture2d_ms": (.planeMultisample, false),
        "texture3d": (.volume, false), "texturecube": (.cube, false), "texturecube_array": (.cubeArray, false),
        "depth2d": (.plane, true), "depth2d_array": (.planeArray, true), "depth2d_ms": (.planeMultisample, true),
        "depthcube": (.cube, true), "depthcube_array": (.cubeArray, true),
    ]

    /// In the order of the `access` enumeration.
    static let accesses: [(access: Access, name: String)] = [
        (.sample, "sample"), (.read, "read"), (.write, "write"), (.readWrite, "read_write"),
    ]

    var templateName: String { Self.templates.first { $0.value == (shape, isDepth) }?.key ?? "texture" }
    var accessIndex: Int { Self.accesses.firstIndex { $0.access == access } ?? 0 }
    var name: String { "\(templateName)<\(component), access::\(Self.accesses[accessIndex].name)>" }
    var isArray: Bool { shape == .lineArray || shape == .planeArray || shape == .cubeArray }
    var isCube: Bool { shape == .cube || shape == .cubeArray }

    /// The components of a texel's position within one layer or face.
    var dimensions: Int { shape == .line || shape == .lineArray ? 1 : shape == .volume ? 3 : 2 }
}
