/// A typed expression. Every conversion is explicit, and a reference is a pointer that is dereferenced at each use.
final class Expression {
    enum Kind {
        case constant(Scalar)
        /// All bits zero; also the null pointer.
        case zero
        case variable(Variable)
        case member(Expression, Int)
        case swizzle(Expression, [Int])
        /// Of an array, vector or matrix.
        case index(Expression, Expression)
        case dereference(Expression)
        /// The operand may be a temporary.
        case address(Expression)
        case pointerOffset(Expression, Expression)
        case unary(UnaryOperator, Expression)
        /// A scalar operand beside a vector or matrix has that one's component type.
        case binary(BinaryOperator, Expression, Expression)
        case conditional(Expression, Expression, Expression)
        case assign(Expression, Expression)
        /// `target op= operand`, computed in the given type. A postfix update gives the old value.
        case update(BinaryOperator, Expression, Expression, in: ValueType, isPostfix: Bool)
        case sequence(Expression, Expression)
        /// Between numbers, from a scalar to a vector, or between pointers.
        case convert(Expression)
        case reinterpret(Expression)
        /// A vector, matrix, struct or array from its parts. An array's missing elements are zero.
        case construct([Expression])
        case call(Function, [Expression])
        case builtin(Builtin, [Expression])
        case texture(TextureOperation, [(role: TextureOperand, value: Expression)])
        case atomic(AtomicOperation, [Expression])
        case sampler(SamplerDescription)
        case isDefined(Variable)
        /// Exists only during analysis.
        case list([(label: Name?, value: Expression)])
    }

    /// Where an lvalue lives.
    struct Storage {
        var isConst: Bool
        var space: AddressSpace?
    }

    let kind: Kind
    let type: ValueType
    let location: Location
    let storage: Storage?

    init(_ kind: Kind, _ type: ValueType, at location: Location, storage: Storage? = nil) {
        self.kind = kind
        self.type = type
        self.location = location
        self.storage = storage
    }

    convenience init(_ value: Scalar, at location: Location) {
        self.init(.constant(value), .scalar(value.kind), at: location)
    }

    var constant: Scalar? { if case .constant(let value) = kind { value } else { nil } }

    var qualifiedType: QualifiedType {
        QualifiedType(type: type, isConst: storage?.isConst ?? false, space: storage == nil ? .thread : storage?.space)
    }

    /// The variables of which this may be the whole or a part.
    var rootVariables: [Variable] {
        switch kind {
        case .variable(let variable): [variable]
        case .member(let base, _), .swizzle(let base, _), .index(let base, _), .sequence(_, let base):
            base.rootVariables
        case .assign(let target, _), .update(_, let target, _, _, _): target.rootVariables
        case .conditional(_, let first, let second): first.rootVariables + second.rootVariables
        default: []
        }
    }

    func noteAliasing() {
        for variable in rootVariables { variable.isAliased = true }
    }

    /// What this pointer or reference leads to.
    var dereferenced: Expression {
        guard let target = type.target else { return self }
        let storage = Storage(isConst: target.isReadOnly, space: target.space)
        return Expression(.dereference(self), target.type, at: location, storage: storage)
    }

    /// The object, if this is a reference to one.
    var throughReference: Expression { type.referent == nil ? self : dereferenced }
}

enum TextureOperation: Equatable {
    case sample, gather, read, write, levelCount, layerCount, fence
    case extent(axis: Int)
}

enum TextureOperand: CaseIterable {
    case texture, sampler, value, coordinate, face, layer, reference, level, bias, gradient, minimumLevel, offset
    case component
}

enum AtomicOperation: String, CaseIterable {
    case load, store, exchange
    case compareExchange = "compare_exchange_weak"
    case add = "fetch_add"
    case subtract = "fetch_sub"
    case min = "fetch_min"
    case max = "fetch_max"
    case and = "fetch_and"
    case or = "fetch_or"
    case xor = "fetch_xor"
}
