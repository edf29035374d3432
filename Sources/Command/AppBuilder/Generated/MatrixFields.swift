/// Gives the matrices in a bridging header's structs the types of the `simd` module.
///
/// ``AppleHeaders`` makes Swift see such a field as `__name`, with a C type of the same layout. This adds a property under
/// the real name, and the memberwise initialiser that takes it.
struct MatrixFields {
    private struct Field {
        var name: String
        var cType: String
        var isArray: Bool

        var isMatrix: Bool { cType.hasPrefix(AppleHeaders.matrixPrefix) }

        var swiftType: String {
            isMatrix ? "simd_" + cType.dropFirst(AppleHeaders.matrixPrefix.count) : scalarTypes[cType] ?? cType
        }
    }

    private static let scalarTypes: [String: String] = [
        "float": "Float", "double": "Double", "int": "Int32", "unsigned": "UInt32", "unsigned int": "UInt32",
        "short": "Int16", "unsigned short": "UInt16", "char": "CChar", "unsigned char": "UInt8", "long": "Int",
        "unsigned long": "UInt", "_Bool": "Bool", "bool": "Bool", "int8_t": "Int8", "uint8_t": "UInt8",
        "int16_t": "Int16", "uint16_t": "UInt16", "int32_t": "Int32", "uint32_t": "UInt32", "int64_t": "Int64",
        "uint64_t": "UInt64",
    ]

    private var structs: [(name: String, fields: [Field])] = []

    /// `text` has been through the preprocessor.
    init(inC text: String) {
        for match in text.replacing("__attribute__((swift_private))", with: "").matches(
            of: /struct\s*(\w*)\s*\{([^{}]*)\}\s*(\w*)/)
        {
            let fields: [Field] = match.2.split(separator: ";").flatMap(Self.fields)
            guard fields.contains(where: \.isMatrix) else { continue }
            structs.append((String(match.3.isEmpty ? match.1 : match.3), fields))
        }
    }

    private static func fields(in declaration: Substring) -> [Field] {
        let declarators: [Substring] = declaration.split(separator: ",")
        func words(_ text: Substring) -> [Substring] {
            text.prefix { $0 != "[" }.split(whereSeparator: \.isWhitespace).filter {
                !["const", "struct", "enum"].contains($0)
            }
        }
        let type: String = words(declarators.first ?? "").dropLast().joined(separator: " ")
        return declarators.compactMap { text in
            words(text).last.map {
                Field(name: String($0), cType: type, isArray: text.contains("[") || declaration.contains("*"))
            }
        }
    }

    var source: String { structs.isEmpty ? "" : "import simd\n" + structs.map(Self.source).joined() }

    private static func source(name: String, fields: [Field]) -> String {
        var members: [String] = fields.filter { $0.isMatrix && !$0.isArray }.map { field in
            """
                nonisolated var `\(field.name)`: \(field.swiftType) {
                    get { unsafeBitCast(__\(field.name), to: \(field.swiftType).self) }
                    set { __\(field.name) = unsafeBitCast(newValue, to: \(field.cType).self) }
                }
            """
        }
        if !fields.contains(where: \.isArray) {
            let parameters: String = fields.map { "\($0.name): \($0.swiftType)" }.joined(separator: ", ")
            let assignments: String = fields.map { "; self.`\($0.name)` = `\($0.name)`" }.joined()
            members.append("    nonisolated init(\(parameters)) { self.init()\(assignments) }")
        }
        return "extension \(name) {\n\(members.joined(separator: "\n"))\n}\n"
    }
}
