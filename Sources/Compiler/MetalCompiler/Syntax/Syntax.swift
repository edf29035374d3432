struct QualifiedName {
    struct Part {
        var name: Name
        var arguments: [TemplateArgumentSyntax]?
        var location: Location
    }

    var isGlobal: Bool = false
    var qualifiers: [Part] = []
    var last: Part

    var isSimple: Bool { !isGlobal && qualifiers.isEmpty }
}

/// A lone name may turn out to be either.
enum TemplateArgumentSyntax {
    case type(TypeSyntax)
    case value(ExpressionSyntax)
}

indirect enum TypeSyntax {
    case named(QualifiedName)
    /// Spelt with several keywords, as `unsigned short` is.
    case scalar(ScalarKind)
    case auto
    case decltype(ExpressionSyntax)
    case qualified(TypeSyntax, isConst: Bool, space: AddressSpace?)
    case pointer(TypeSyntax)
    case reference(TypeSyntax, isRvalue: Bool)
    case array(TypeSyntax, ExpressionSyntax?)

    /// What is left without qualifiers, pointers, references and arrays.
    var core: TypeSyntax {
        switch self {
        case .qualified(let base, _, _), .pointer(let base), .reference(let base, _), .array(let base, _): base.core
        default: self
        }
    }

    var usesAuto: Bool { if case .auto = core { true } else { false } }

    func replacingCore(with new: TypeSyntax) -> TypeSyntax {
        switch self {
        case .qualified(let base, let isConst, let space):
            .qualified(base.replacingCore(with: new), isConst: isConst, space: space)
        case .pointer(let base): .pointer(base.replacingCore(with: new))
        case .reference(let base, let isRvalue): .reference(base.replacingCore(with: new), isRvalue: isRvalue)
        case .array(let base, let count): .array(base.replacingCore(with: new), count)
        default: new
        }
    }
}

final class ExpressionSyntax {
    enum Kind {
        case literal(Scalar)
        case string(String)
        case name(QualifiedName)
        case this
        case null
        case unary(UnaryOperator, ExpressionSyntax)
        case dereference(ExpressionSyntax)
        case address(ExpressionSyntax)
        /// `++` or `--`.
        case step(BinaryOperator, ExpressionSyntax, isPostfix: Bool)
        case binary(BinaryOperator, ExpressionSyntax, ExpressionSyntax)
        case assign(BinaryOperator?, ExpressionSyntax, ExpressionSyntax)
        case conditional(ExpressionSyntax, ExpressionSyntax, ExpressionSyntax)
        case sequence(ExpressionSyntax, ExpressionSyntax)
        case call(ExpressionSyntax, [ExpressionSyntax])
        case index(ExpressionSyntax, ExpressionSyntax)
        case member(ExpressionSyntax, QualifiedName.Part, isArrow: Bool)
        /// Any of C++'s casts, or a type followed by its arguments.
        case cast(TypeSyntax, [ExpressionSyntax])
        case measure(TemplateArgumentSyntax, isAlignment: Bool)
        case list([(label: Name?, value: ExpressionSyntax)])
        case lambda(LambdaSyntax)
        /// `pattern...`
        case expansion(ExpressionSyntax)
        /// `(left op ... op right)`, where either may be missing. Without an operator it is the comma's.
        case fold(BinaryOperator?, ExpressionSyntax?, ExpressionSyntax?)
        case packLength(Name)
        /// A field or element by its position, for a structured binding.
        case part(ExpressionSyntax, Int, of: Int)
    }

    let kind: Kind
    let location: Location

    init(_ kind: Kind, at location: Location) {
        self.kind = kind
        self.location = location
    }
}

struct LambdaSyntax {
    struct Capture {
        var name: Name
        var isReference: Bool
        var initializer: ExpressionSyntax?
        var location: Location
    }

    /// `nil` without a capture default.
    var capturesByReference: Bool?
    var captures: [Capture] = []
    /// Every identifier in the body, of which the enclosing function's variables are captured by default.
    var mentionedNames: [Name] = []
    var function: FunctionSyntax
}

indirect enum StatementSyntax {
    case expression(ExpressionSyntax)
    case declarations([DeclarationSyntax])
    case block([StatementSyntax])
    case branch(ExpressionSyntax, StatementSyntax, StatementSyntax?, isConstant: Bool)
    case loop(condition: ExpressionSyntax?, step: ExpressionSyntax?, body: StatementSyntax, testsLast: Bool, Location)
    case rangeLoop(VariableSyntax, ExpressionSyntax, StatementSyntax)
    case select(ExpressionSyntax, [StatementSyntax])
    /// `case` or, without a value, `default`.
    case label(ExpressionSyntax?, Location)
    case exit(ExpressionSyntax?, Location)
    case leave(Location)
    case next(Location)
    /// Could not be parsed; it may have declared the name.
    case invalid(Problem, Name?)
}
