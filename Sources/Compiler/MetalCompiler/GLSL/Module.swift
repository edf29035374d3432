/// The parts of one GLSL shader, gathered as they are needed.
final class Module {
    var namer: Namer = Namer()
    var extensions: Set<String> = []
    /// Inputs, outputs and uniforms.
    var interface: [String] = []
    var globals: [(qualifier: String, slot: Slot, value: Code?)] = []
    /// Callees come before their callers.
    var routines: [Routine] = []
    /// The calls of ``FractionGuards/guarded`` that are printed as GLSL's own `fract`.
    var unguardedFractions: Set<ObjectIdentifier> = []
    private(set) var structs: [String] = []
    private(set) var helpers: [String] = []
    private var helperTexts: Set<String> = []
    private var typeNamer: Namer = Namer()
    private var structNames: [String: String] = [:]

    /// Adds a function that is written as text, unless it is there already.
    func addHelper(_ signature: String, _ body: @autoclosure () -> String) {
        guard helperTexts.insert(signature).inserted else { return }
        helpers.append("\(signature) {\n" + body().split(separator: "\n").map { "    \($0)\n" }.joined() + "}\n")
    }

    func addGlobal(_ hint: String, _ type: ValueType, qualifier: String = "", value: Code? = nil) -> Slot {
        let slot = Slot(hint, type)
        (slot.name, slot.isGlobal) = (namer.name(for: hint), true)
        globals.append((qualifier, slot, value))
        return slot
    }

    func name(of type: ValueType) -> String {
        switch type {
        case .matrix(_, let columns, let rows):
            return columns == rows ? "mat\(columns)" : "mat\(columns)x\(rows)"
        case .array(let element, let count, _):
            return "\(elementName(element))[\(count)]"
        case .structure(let structure):
            return structName(key: type.linkName, hint: structure.name) {
                structure.fields.indices.map {
                    declaration(of: Self.fieldName($0, of: structure), structure.fields[$0].type)
                }
            }
        case .atomic:
            return "uint"
        default:
            guard let kind = type.scalarKind?.carrier else { return "void" }
            if kind.isWide { return "uvec2" }
            return type.width == 1 ? kind.rawValue : "\(kind == .float ? "" : kind.rawValue.prefix(1))vec\(type.width)"
        }
    }

    /// GLSL ES 3.00 has no arrays of arrays, so the inner ones are wrapped in structs.
    func elementName(_ element: ValueType) -> String {
        guard element.isArray else { return name(of: element) }
        return structName(key: name(of: element), hint: "Row") { [declaration(of: Self.rowField, element)] }
    }

    static let rowField: String = "items"

    static func fieldName(_ index: Int, of type: StructType) -> String {
        let name = type.fields[index].name
        let stem = Namer.stem(of: name)
        return stem == name && (index > 0 || name != "base") ? stem + "_" : "\(stem)_\(index)"
    }

    func declaration(of name: String, _ type: ValueType) -> String {
        guard case .array(let element, let count, _) = type else { return "\(self.name(of: type)) \(name)" }
        return "\(elementName(element)) \(name)[\(count)]"
    }

    private func structName(key: String, hint: String, fields: () -> [String]) -> String {
        if let known = structNames[key] { return known }
        // Types are named as they are met, after some locals, so their names take a form of their own.
        let (members, name) = (fields(), typeNamer.name(for: hint) + "t")
        structNames[key] = name
        structs.append(
            "struct \(name) {\n" + (members.isEmpty ? ["bool unused"] : members).map { "    \($0);\n" }.joined()
                + "};\n")
        return name
    }
}
