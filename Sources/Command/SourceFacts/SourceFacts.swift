/// What the syntax of a Swift file tells before it is compiled. Ranges are of its bytes.
package struct SourceFacts: Codable, Sendable {
    package static let standInPhrase: String = "as no meaning on Linux"

    package struct Import: Codable, Sendable {
        package let module: String
        /// The module's name with any submodule, as in `os.log`.
        package let range: Range<Int>
        package let statement: Range<Int>
        package let line: Int
        package let condition: Condition

        package init(module: String, range: Range<Int>, statement: Range<Int>, line: Int, condition: Condition) {
            self.module = module
            self.range = range
            self.statement = statement
            self.line = line
            self.condition = condition
        }
    }

    /// A type that is declared to be a view.
    package struct View: Codable, Sendable {
        package let lines: ClosedRange<Int>
        package let condition: Condition

        package init(lines: ClosedRange<Int>, condition: Condition) {
            self.lines = lines
            self.condition = condition
        }
    }

    /// An `os(…)` in an `#if`.
    package struct SystemTest: Codable, Sendable {
        package let system: String
        package let range: Range<Int>
        package let line: Int
        /// Whether its `#if` also asks for Darwin, and so chooses between C libraries.
        package let choosesCLibrary: Bool

        package init(system: String, range: Range<Int>, line: Int, choosesCLibrary: Bool) {
            self.system = system
            self.range = range
            self.line = line
            self.choosesCLibrary = choosesCLibrary
        }

        /// The C library is Linux's on every platform.
        package func holds(for platform: Platform) -> Bool {
            system == platform.name || (choosesCLibrary && system == Platform.linux.name)
        }
    }

    /// A method that XCTest would run, if its type is a test case.
    package struct TestMethod: Codable, Sendable {
        package let type: String
        package let name: String
        package let isAsync: Bool
        package let condition: Condition

        package init(type: String, name: String, isAsync: Bool, condition: Condition) {
            self.type = type
            self.name = name
            self.isAsync = isAsync
            self.condition = condition
        }
    }

    /// A digest of all but the bodies of functions, which is all that another file can depend on.
    package var interface: String = ""
    /// Every identifier.
    package var words: Set<String> = []
    package var imports: [Import] = []
    package var systemTests: [SystemTest] = []
    /// Plain Swift for what needs Objective-C or, in a manifest, Xcode.
    package var replacements: [Replacement] = []
    package var dispatch: DispatchFacts = DispatchFacts()
    /// The static properties, functions and types that extensions add, as `Type.name`.
    package var extensionMembers: Set<String> = []
    /// The protocols and superclasses of its types.
    package var supertypes: Set<String> = []
    /// The same, by the name of the type that it declares or extends.
    package var inheritance: [String: [String]] = [:]
    /// The names of its structs, enums and classes.
    package var types: Set<String> = []
    /// The types that it makes `Identifiable`.
    package var identifiableTypes: Set<String> = []
    package var views: [View] = []
    /// For each class at its top level that others can see, the first type that it inherits from.
    package var superclasses: [String: String] = [:]
    package var testMethods: [TestMethod] = []
    /// As in Sheen's own sources: modifiers that only return `self`, and what is documented to have no meaning on Linux.
    package var standIns: Set<String> = []
    package var hasSyntaxError: Bool = false
    /// Whether a type is marked as the entry point.
    package var hasMainType: Bool = false
    /// Whether it calls some type's `main()`.
    package var callsMain: Bool = false
    /// In the manifest of an app playground, the arguments of `.iOSApplication` that are string literals.
    package var application: [String: String]?

    package init() {}
}
