import Foundation

/// Xcode's build settings: assignments in order, of which the last that applies wins.
///
/// A value refers to others as `$(NAME)`, `${NAME}` or `$NAME`, and to the one that it replaces as `$(inherited)` or
/// by its own name. References nest, and take operators, as in `$(PRODUCT_NAME:rfc1034identifier)`.
struct BuildSettings {
    private struct Assignment {
        let value: String
        /// Whether it is a name or a path, which is neither expanded nor split into words.
        let isLiteral: Bool
    }

    /// One assignment to a name, counted from the first.
    private struct Place: Equatable {
        let name: String
        let index: Int
    }

    /// The values that conditions such as `[sdk=iphoneos*]` are matched with.
    private let conditions: [String: String]
    private var assignments: [String: [Assignment]]

    init(given literals: [String: String], conditions: [String: String] = [:]) {
        self.conditions = conditions
        assignments = literals.mapValues { [Assignment(value: $0, isLiteral: true)] }
    }

    var names: [String] { assignments.keys.sorted() }

    /// `key` is a name with any conditions, as in `NAME[sdk=macosx*][config=Debug]`.
    mutating func assign(_ key: String, _ value: String) {
        let name = String(key.prefix { $0 != "[" })
        let applies: Bool = key.dropFirst(name.count).matches(of: /(\w+)\s*=\s*([^,\]]*)/).allSatisfy {
            fnmatch(String($0.2), conditions[String($0.1)] ?? "", 0) == 0
        }
        if applies { assignments[name, default: []].append(Assignment(value: value, isLiteral: false)) }
    }

    /// Empty if it is not set.
    subscript(name: String) -> String { text(of: name, within: []) }

    func isOn(_ name: String) -> Bool { self[name] == "YES" }

    /// The value as a list, whose words may be quoted as in a shell.
    func words(_ name: String) -> [String] { words(of: name, within: []) }

    func expanding(_ text: String) -> String { expand(text[...], within: []) }

    // MARK: Evaluation

    /// A name that is being evaluated stands for the assignment before, so references cannot go round for ever.
    private func find(_ written: String, within outer: [Place]) -> (assignment: Assignment, trail: [Place])? {
        guard let name = written == "inherited" ? outer.last?.name : written, let all = assignments[name] else {
            return nil
        }
        let index: Int = (outer.last { $0.name == name }?.index ?? all.count) - 1
        return index < 0 ? nil : (all[index], outer + [Place(name: name, index: index)])
    }

    private func text(of name: String, within outer: [Place]) -> String {
        guard let (assignment, trail) = find(name, within: outer) else { return "" }
        return assignment.isLiteral ? assignment.value : expand(assignment.value[...], within: trail)
    }

    /// Words are split before they are expanded, so a path with spaces stays whole. A lone reference gives its words.
    private func words(of name: String, within outer: [Place]) -> [String] {
        guard let (assignment, trail) = find(name, within: outer) else { return [] }
        if assignment.isLiteral { return [assignment.value] }
        return assignment.value.shellWords.flatMap { word -> [String] in
            if let lone = word.wholeMatch(of: /\$[({]((?:\w|\$\(\w+\))+)[)}]/) {
                return words(of: expand(lone.1, within: trail), within: trail)
            }
            return [expand(word.unquoted[...], within: trail)].filter { !$0.isEmpty }
        }
    }

    private func expand(_ source: Substring, within trail: [Place]) -> String {
        var result: String = ""
        var rest: Substring = source
        while let character = rest.popFirst() {
            if character == "$", let reference = Self.takeBracketed(from: &rest) {
                let parts: [String] = expand(reference, within: trail).components(separatedBy: ":")
                result += parts.dropFirst().reduce(text(of: parts[0], within: trail), Self.apply)
            } else if character == "$", let name = rest.prefixMatch(of: /\w+/)?.0,
                find(String(name), within: trail) != nil
            {
                result += text(of: String(name), within: trail)
                rest.removeFirst(name.count)
            } else {
                result.append(character)
            }
        }
        return result
    }

    /// What lies between the bracket that `text` starts with and its partner.
    private static func takeBracketed(from text: inout Substring) -> Substring? {
        guard text.first == "(" || text.first == "{" else { return nil }
        var depth: Int = 0
        for index in text.indices {
            if "({".contains(text[index]) { depth += 1 }
            if ")}".contains(text[index]) { depth -= 1 }
            guard depth == 0 else { continue }
            defer { text = text[index...].dropFirst() }
            return text[..<index].dropFirst()
        }
        return nil
    }

    private static func apply(to value: String, operator name: String) -> String {
        switch name {
        case "lower": value.lowercased()
        case "upper": value.uppercased()
        case "identifier", "c99extidentifier": value.isEmpty ? "" : Module(name: value).name
        case "rfc1034identifier":
            String(value.map { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == ".") ? $0 : "-" })
        case "dir": value.folder + "/"
        case "file": value.fileName
        case "base": value.stem
        case "suffix": String(value.fileName.dropFirst(value.stem.count))
        case "not": value == "YES" ? "NO" : "YES"
        case _ where name.hasPrefix("default=") && value.isEmpty: String(name.trimmingPrefix("default="))
        default: value
        }
    }
}
