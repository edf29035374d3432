// The parts of the compiler's plugin protocol that these macros use. Property names are the protocol's.

struct MacroError: Error {
    let message: String

    init(_ message: String) { self.message = message }
}

struct Syntax: Decodable {
    struct Location: Decodable {
        let fileID: String
        let fileName: String
        let offset: Int
        let line: Int
    }

    let source: String
    let location: Location
}

struct Request: Decodable {
    struct Expansion: Decodable {
        struct Macro: Decodable {
            let typeName: String
        }

        let macro: Macro
        let macroRole: String?
        let discriminator: String
        /// A freestanding macro's own source.
        let syntax: Syntax?
        /// The declaration that a macro is attached to.
        let declSyntax: Syntax?
        let extendedTypeSyntax: Syntax?
        let conformanceListSyntax: Syntax?
        /// What encloses it, innermost first.
        let lexicalContext: [Syntax]?
    }

    let expandFreestandingMacro: Expansion?
    let expandAttachedMacro: Expansion?
}

enum Reply: Encodable {
    struct Capability: Encodable {
        let protocolVersion: Int
    }

    struct Diagnostic: Encodable {
        struct Position: Encodable {
            let fileName: String
            let offset: Int
        }

        let message: String
        let position: Position
        let severity: String = "error"
        let highlights: [String] = []
        let notes: [String] = []
        let fixIts: [String] = []
    }

    case getCapabilityResult(capability: Capability)
    case expandMacroResult(expandedSource: String?, diagnostics: [Diagnostic])
}
