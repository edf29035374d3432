/// One declaration of a file, as far as it matters to patching a running program.
package struct Declaration: Codable, Sendable {
    package enum Kind: String, Codable, Sendable {
        case `import`
        /// A function or a computed property, whose code can be replaced.
        case code
        /// A struct, class, enum, actor or protocol. Its members are declarations of their own.
        case type
        /// A global or static constant or variable, or a type alias, which can be added but not changed.
        case constant
        /// What instances or witness tables are made of: a stored property, a case, an initialiser, a conformance.
        case fixed
        case preview
    }

    /// Where a declaration stands.
    package struct Scope: Codable, Sendable {
        /// Those of the `#if`s around it.
        package var conditions: [String] = []
        /// Its type, as in `Outer.Inner`.
        package var owner: String?
        /// The start of an extension that could hold it.
        package var heading: String?
        /// The keys of the types whose text holds it.
        package var containers: [String] = []

        package init() {}
    }

    package var kind: Kind
    package var name: String
    /// What a message calls it, as in `the stored property`.
    package var noun: String
    package var scope: Scope
    /// Its scope and signature, which tell it from the others in its file.
    package var key: String = ""
    /// Its tokens. For a type, those of its heading and of what its instances are made of.
    package var fingerprint: String = ""
    /// Where it returns an opaque type that the compiler does not erase: its tokens without the values of literals. While
    /// those stay, so does the type.
    package var resultShape: String?
    /// The names in it, without argument labels.
    package var names: Set<String> = []
    package var isPrivate: Bool = false
    package var isOverride: Bool = false
    package var line: Int = 1
    package var text: String = ""
    /// For code, its text as a dynamic replacement of itself.
    package var replacement: String?

    package init(_ kind: Kind, name: String, noun: String, scope: Scope) {
        self.kind = kind
        self.name = name
        self.noun = noun
        self.scope = scope
    }

    /// As in `Outer.Inner.name`.
    package var fullName: String { scope.owner.map { "\($0).\(name)" } ?? name }
}

/// The declarations of one file, in its order.
package struct Outline: Codable, Sendable {
    package var declarations: [Declaration] = []
    package var hasSyntaxError: Bool = false

    package init() {}
}
