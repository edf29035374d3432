/// Finds how a module's code spells the symbol for a resource's name.
///
/// Xcode's rules for capitals are not documented, so a symbol is made in whichever case the code uses, and only if it does.
struct Spellings {
    private let byLowercase: [String: [String]]

    init(in module: Module) {
        // A member with a module's name would hide that module from the generated code.
        byLowercase = Dictionary(
            grouping: module.sources.words.subtracting(["Foundation", "Swift", "SwiftUI"]).sorted()
        ) { $0.lowercased() }
    }

    func symbols(for name: String) -> [String] {
        let joined: String = Self.typeName(for: name).lowercased()
        return byLowercase[joined] ?? []
    }

    /// The name's words in upper camel case.
    static func typeName(for name: String) -> String {
        let joined: String = name.split { !$0.isLetter && !$0.isNumber }.map(\.uppercasingFirst).joined()
        return (joined.first?.isNumber == true ? "_" : "") + joined
    }
}
