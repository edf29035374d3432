/// Something that is equal only to itself.
protocol Unique: AnyObject, Hashable {}

extension Unique {
    static func == (left: Self, right: Self) -> Bool { left === right }

    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// A checked `[[attribute]]`.
struct Attribute {
    var name: String
    var location: Location
    var index: Int?
    var text: String?
    /// The operand of `function_constant` on a parameter or member, which exists only if this is true.
    var condition: Expression?
}

extension [Attribute] {
    subscript(name: String) -> Attribute? { first { $0.name == name } }
}

final class StructType: Unique {
    struct Field {
        var name: String
        var type: ValueType
        var location: Location
        var isConst: Bool = false
        var attributes: [Attribute] = []
        var hints: DeclarationHints = DeclarationHints()
        var offset: Int = 0
    }

    let name: String
    var fields: [Field] = []
    private(set) var isComplete: Bool = false
    private(set) var size: Int = 1
    private(set) var alignment: Int = 1
    private(set) var holdsHandles: Bool = false
    private(set) var nesting: Int = 0
    /// With those of the structs within it.
    private(set) var memberCount: Int = 0
    private(set) var layout: StructLayout?
    /// Shared by the structs of all units that have the same name and fields.
    var linkIdentity: Int = 0

    init(name: String) {
        self.name = name
    }

    /// Lays out the fields as C does.
    func complete(minimumAlignment: Int, isPacked: Bool, maximumFieldAlignment: Int) {
        var end = 0
        var members: [StructLayout.Member] = []
        alignment = minimumAlignment
        for (index, field) in fields.enumerated() {
            let wanted = max(isPacked ? 1 : field.type.alignment, field.attributes["aligned"]?.index ?? 1)
            let fieldAlignment = min(wanted, maximumFieldAlignment)
            let offset = end.roundedUp(toMultipleOf: fieldAlignment)
            fields[index].offset = offset
            end = offset + field.type.size
            alignment = max(alignment, fieldAlignment)
            if let type = field.type.dataType {
                members.append(StructLayout.Member(name: field.name, type: type, offset: offset, hints: field.hints))
            }
        }
        size = max(end, 1).roundedUp(toMultipleOf: alignment)
        holdsHandles = fields.contains { $0.type.holdsHandles }
        nesting = (fields.map(\.type.nesting).max() ?? 0) + 1
        memberCount = fields.reduce(fields.count) { $0 + ($1.type.innermostElement.structure?.memberCount ?? 0) }
        layout = holdsHandles ? nil : StructLayout(name: name, members: members, size: size)
        isComplete = true
    }
}

final class EnumType: Unique {
    let name: String
    /// Unless the source names it, this turns from `int` to `uint` when an enumerator needs that.
    var underlying: ScalarKind
    let isScoped: Bool

    init(name: String, underlying: ScalarKind, isScoped: Bool) {
        self.name = name
        self.underlying = underlying
        self.isScoped = isScoped
    }
}

/// A local or global variable, or a parameter.
final class Variable: Unique {
    let name: String
    let declared: QualifiedType
    let location: Location
    var isGlobal: Bool = false
    var isParameter: Bool = false
    /// Whether an expression names it.
    var isUsed: Bool = false
    var attributes: [Attribute] = []
    /// For a parameter, its default argument.
    var initializer: Expression?
    /// The value of a constant scalar, which takes the variable's place in expressions.
    var folded: Scalar?
    /// When, on the analyser's clock, the variable is assigned after its initialisation.
    var writeTimes: [Int] = []
    /// Whether a pointer or reference could change it.
    var isAliased: Bool = false

    init(name: String, declared: QualifiedType, location: Location) {
        self.name = name
        self.declared = declared
        self.location = location
    }

    var type: ValueType { declared.type }
    var isWritten: Bool { isAliased || !writeTimes.isEmpty }
    var functionConstantIndex: Int? { isGlobal ? attributes["function_constant"]?.index : nil }
}

/// A function, or an instance of a template. A method takes its object first, and a constructor returns it.
final class Function: Unique {
    /// Qualified by its namespaces and structs.
    let name: String
    var location: Location
    var parameters: [Variable] = []
    var result: ValueType = .void
    var attributes: [Attribute] = []
    var body: [Statement]?
    /// What is wrong with the body. An entry point fails if it reaches such a function.
    var problems: [Problem] = []
    var isInternal: Bool = false
    var firstUse: Location?

    init(name: String, location: Location) {
        self.name = name
        self.location = location
    }

    var linkName: String { "\(name)(\(parameters.map(\.type.linkName).joined(separator: ",")))" }
}
