/// One round of a partial build: the compiler's errors, for `sheen-survey` to cut out of copies of the files.
package struct MendRequest: Codable, Sendable {
    package struct File: Codable, Sendable {
        /// The user's own, which is only named.
        package let path: String
        /// What the compiler has read, which is rewritten.
        package let copy: String
        package let faults: [Fault]

        package init(path: String, copy: String, faults: [Fault]) {
            self.path = path
            self.copy = copy
            self.faults = faults
        }
    }

    package let files: [File]
    /// What earlier rounds have left out.
    package let earlier: [Omission]

    package init(files: [File], earlier: [Omission]) {
        self.files = files
        self.earlier = earlier
    }
}

/// An error of the compiler's, or its warning that code uses something that would stop the program.
package struct Fault: Codable, Hashable, Sendable {
    /// What has been replaced by a stop is marked deprecated, with this and the cause as the message.
    package static let stopMark: String = "sheen left it out for lack of "

    package let line: Int
    /// In bytes, from 1.
    package let column: Int
    package let message: String

    package init(line: Int, column: Int, message: String) {
        self.line = line
        self.column = column
        self.message = message
    }
}

/// Something of the app's that a partial build does without.
package struct Omission: Codable, Hashable, Sendable {
    package enum Kind: String, Codable, Sendable {
        case `import`, modifier, view, statement, argument, attribute, conformance, declaration
        /// It returns nothing, and is skipped.
        case function
        /// It has no value to return, so what needs that stops.
        case value
    }

    /// What is missing.
    package struct Cause: Codable, Hashable, Sendable {
        /// A name, or else the compiler's own words.
        package let text: String
        /// Whether it fails only because something else has been left out, for the same cause.
        package var isIndirect: Bool

        package init(_ text: String, isIndirect: Bool = false) {
            self.text = text
            self.isIndirect = isIndirect
        }

        package var isName: Bool { !text.contains(" ") }
    }

    package let kind: Kind
    /// Its name, where it has one.
    package let name: String?
    /// The type that it is declared in.
    package let owner: String?
    /// That of a variable, or of the object that a modifier would have put in the environment.
    package let type: String?
    package let path: String
    package let line: Int
    package let cause: Cause

    package init(
        _ kind: Kind, name: String?, owner: String? = nil, type: String? = nil, path: String, line: Int, cause: Cause
    ) {
        self.kind = kind
        self.name = name
        self.owner = owner
        self.type = type
        self.path = path
        self.line = line
        self.cause = cause
    }
}
