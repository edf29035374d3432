/// What a file leaves to Objective-C's dispatch, where the answer depends on the module's other files.
package struct DispatchFacts: Codable, Sendable {
    package struct Class: Codable, Sendable {
        package let superclass: String?
        /// Just inside its opening brace.
        package let bodyStart: Int

        package init(superclass: String?, bodyStart: Int) {
            self.superclass = superclass
            self.bodyStart = bodyStart
        }
    }

    /// An instance method, or a property with only a getter.
    package struct Member: Codable, Sendable {
        package var owner: String = ""
        package var isInExtension: Bool = false
        package var condition: Condition = .constant(true)
        package var name: String = ""
        /// Its name with its labels, as in `move(_:to:)`.
        package var selector: String = ""
        package var start: Int = 0
        package var nameRange: Range<Int> = 0..<0
        // Those of the words `override` and `open`.
        package var overrideRange: Range<Int>?
        package var openRange: Range<Int>?
        /// Where it calls the same member of `super`, from that word to the member's name.
        package var superCalls: [Range<Int>] = []
        /// Its declaration on one line, without attributes, `override` or body.
        package var head: String = ""
        /// What goes before and after a name to pass a call on, as in `try await ` and `(a, to: b)`.
        package var effects: String = ""
        package var arguments: String = ""

        package init() {}
    }

    /// A call of the form `delegate.name?(value)`, which may be of a closure.
    package struct OptionalCall: Codable, Sendable {
        package let name: String
        package let questionMark: Range<Int>

        package init(name: String, questionMark: Range<Int>) {
            self.name = name
            self.questionMark = questionMark
        }
    }

    package var classes: [String: Class] = [:]
    /// Overrides, and the `@objc` members of extensions.
    package var members: [Member] = []
    package var optionalCalls: [OptionalCall] = []
    /// The names of properties.
    package var properties: Set<String> = []

    package init() {}
}
