indirect enum DeclarationSyntax {
    case variable(VariableSyntax)
    case function(FunctionSyntax)
    case structure(StructSyntax)
    case enumeration(EnumSyntax)
    case alias(VariableSyntax)
    /// An unnamed or inline namespace is transparent.
    case namespace(Name?, isTransparent: Bool, [DeclarationSyntax])
    case namespaceAlias(Name, QualifiedName)
    case usingNamespace(QualifiedName)
    case using(QualifiedName)
    case staticAssertion(ExpressionSyntax, message: String?)
    /// Could not be parsed. The name is a guess, kept so that its uses do not add errors.
    case invalid(Problem, QualifiedName.Part?, isEntryPoint: Bool)
}

struct AttributeSyntax {
    var name: String
    var arguments: [ExpressionSyntax] = []
    var location: Location
}

struct TemplateParameterSyntax {
    var name: Name?
    /// `nil` for a type parameter.
    var valueType: TypeSyntax?
    var defaultArgument: TemplateArgumentSyntax?
    var isPack: Bool = false
}

/// A variable, parameter, field or type alias.
struct VariableSyntax {
    var name: Name?
    /// The whole name, where a member is defined outside its struct or namespace.
    var qualifiedName: QualifiedName?
    var type: TypeSyntax
    var location: Location
    var attributes: [AttributeSyntax] = []
    var isStatic: Bool = false
    var isExtern: Bool = false
    var isConstexpr: Bool = false
    var isPack: Bool = false
    var initializer: ExpressionSyntax?
    /// The arguments of `T name(a, b)` or `T name{a, b}`.
    var directArguments: [ExpressionSyntax]?
    var templateParameters: [TemplateParameterSyntax]?
}

final class FunctionSyntax {
    enum Role {
        case ordinary, constructor, conversion
    }

    var name: QualifiedName
    var role: Role = .ordinary
    var result: TypeSyntax
    var parameters: [VariableSyntax] = []
    var attributes: [AttributeSyntax] = []
    var templateParameters: [TemplateParameterSyntax]?
    var isExplicitInstantiation: Bool = false
    var isStatic: Bool = false
    var isFriend: Bool = false
    var isExplicit: Bool = false
    var isConst: Bool = false
    var isDefaulted: Bool = false
    var isDeleted: Bool = false
    var objectSpace: AddressSpace?
    var memberInitializers: [(name: QualifiedName.Part, arguments: [ExpressionSyntax])] = []
    var body: [StatementSyntax]?

    init(name: QualifiedName, result: TypeSyntax) {
        self.name = name
        self.result = result
    }

    convenience init(copying other: FunctionSyntax) {
        self.init(name: other.name, result: other.result)
        (role, parameters, attributes, templateParameters) = (
            other.role, other.parameters, other.attributes, other.templateParameters
        )
        (isStatic, isExplicit, isConst, isDeleted) = (other.isStatic, other.isExplicit, other.isConst, other.isDeleted)
        (objectSpace, memberInitializers, body) = (other.objectSpace, other.memberInitializers, other.body)
    }

    var location: Location { name.last.location }
}

final class StructSyntax {
    /// Has template arguments in a specialisation.
    var name: QualifiedName.Part
    /// What diagnostics call it: an unnamed struct takes the name of its `typedef`.
    var displayName: Name
    var attributes: [AttributeSyntax] = []
    var templateParameters: [TemplateParameterSyntax]?
    var base: TypeSyntax?
    /// `nil` in a forward declaration.
    var members: [DeclarationSyntax]?

    init(name: QualifiedName.Part) {
        self.name = name
        displayName = name.name
    }
}

struct EnumSyntax {
    var name: QualifiedName.Part
    var isScoped: Bool
    var underlying: TypeSyntax?
    var cases: [(name: QualifiedName.Part, value: ExpressionSyntax?)] = []
}
