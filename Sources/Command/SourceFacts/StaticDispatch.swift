/// Rewrites what a module leaves to Objective-C's dispatch as plain Swift.
///
/// Swift alone lets nothing in an extension override, or be overridden. So each such member gets a name of its own, and
/// a member with the old name leads to it.
package struct StaticDispatch {
    private typealias Located = (file: Int, member: DispatchFacts.Member)

    /// For each file, in order.
    package private(set) var replacements: [[Replacement]]
    /// The overrides in extensions of another module's classes, where there is no body to put them in.
    package private(set) var neverCalled: [String] = []
    private var classes: [String: (file: Int, facts: DispatchFacts.Class)] = [:]

    package init(_ files: [DispatchFacts], platform: Platform) {
        replacements = files.map { _ in [] }
        for (index, file) in files.enumerated() {
            classes.merge(file.classes.mapValues { (index, $0) }) { first, _ in first }
        }
        let members: [Located] = files.enumerated().flatMap { index, file in file.members.map { (index, $0) } }
            .filter { $0.member.condition.value(in: Condition.Context(platform: platform)) != false }
        let overrides: [Located] = members.filter { $0.member.overrideRange != nil }
        var handled: Set<String> = []
        for base in members where base.member.overrideRange == nil {
            let below: [Located] = overrides.filter { $0.member.selector == base.member.selector }
            if !below.isEmpty, handled.insert(base.member.selector).inserted { dispatch(from: base, to: below) }
        }
        for located in overrides where located.member.isInExtension && !handled.contains(located.member.selector) {
            moveToClass(located)
        }
        let properties: Set<String> = files.reduce(into: []) { $0.formUnion($1.properties) }
        for (index, file) in files.enumerated() {
            let calls: [DispatchFacts.OptionalCall] = file.optionalCalls.filter { !properties.contains($0.name) }
            replacements[index] += calls.map { Replacement($0.questionMark, with: "") }
        }
    }

    /// An override in an extension: the class's own body gets the override, and passes the call on.
    private mutating func moveToClass(_ located: Located) {
        let member: DispatchFacts.Member = located.member
        rename(located)
        guard let home = classes[member.owner] else { return neverCalled.append("\(member.owner).\(member.selector)") }
        insert(" override \(member.head) { \(member.call(on: "self")) };", at: home.facts.bodyStart, in: home.file)
    }

    /// A member of an extension that subclasses override: it asks for the object's class, the most derived first.
    private mutating func dispatch(from base: Located, to overrides: [Located]) {
        let ordered: [DispatchFacts.Member] = overrides.map(\.member)
            .sorted { ancestors(of: $0.owner).count > ancestors(of: $1.owner).count }
        let tests: [String] = ordered.map {
            "if let own = self as? \($0.owner) { return \(base.member.call(on: "own", as: $0)) }; "
        }
        let body: String = tests.joined() + "return " + base.member.call(on: "self")
        insert("\(base.member.head) { \(body) }; ", at: base.member.start, in: base.file)
        rename(base)
        for located in overrides {
            rename(located)
            let lineage: [String] = ancestors(of: located.member.owner)
            let above: DispatchFacts.Member = ordered.first { lineage.contains($0.owner) } ?? base.member
            replacements[located.file] += located.member.superCalls.map { Replacement($0, with: above.ownName) }
        }
    }

    private func ancestors(of name: String) -> [String] {
        // The limit ends a cycle, which the compiler reports.
        Array(sequence(first: name) { classes[$0]?.facts.superclass }.dropFirst().prefix(classes.count))
    }

    private mutating func rename(_ located: Located) {
        let member: DispatchFacts.Member = located.member
        replacements[located.file].append(Replacement(member.nameRange, with: member.ownName))
        replacements[located.file] += [member.overrideRange, member.openRange].compactMap {
            $0.map { Replacement($0, with: "") }
        }
    }

    private mutating func insert(_ text: String, at offset: Int, in file: Int) {
        replacements[file].append(Replacement(offset..<offset, with: text))
    }
}

extension DispatchFacts.Member {
    fileprivate var ownName: String { "_\(owner)_\(name)" }

    fileprivate func call(on object: String, as other: Self? = nil) -> String {
        "\(effects)\(object).\((other ?? self).ownName)\(arguments)"
    }
}
