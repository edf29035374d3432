extension Analyzer {
    /// A new object with the value of `source`: by its copy constructor if it has one, and else member by member.
    /// A temporary is not copied, but becomes the new object.
    func copy(_ source: Expression) throws -> Expression {
        guard source.type.isAggregate, source.storage != nil else { return source }
        let constructors: [Callable] = copyConstructors(of: source.type)
        guard constructors.isEmpty else {
            return try resolveCall(
                source.type.name, levels: [OverloadSet(callables: constructors)], object: nil, [source],
                at: source.location)
        }
        guard !holdsCopyConstructor(source.type) else {
            throw Problem.unsupported(
                "copying '\(source.type.name)', a part of which has a copy constructor", at: source.location)
        }
        return source
    }

    /// `value` as a value of `type`, where that makes no new object, as on the right of an assignment.
    func convertWithoutCopying(_ value: Expression, to type: ValueType) throws -> Expression {
        try value.type == type ? value : convert(value, to: type)
    }

    private func copyConstructors(of type: ValueType) -> [Callable] {
        (record(of: type)?.constructors ?? []).filter { constructor in
            guard !constructor.syntax.isDefaulted, constructor.syntax.parameters.count == 1 else { return false }
            if case .reference(_, isRvalue: true) = constructor.syntax.parameters[0].type { return false }
            return constructor.parameters.first?.type.referent?.type == type
        }
    }

    private func holdsCopyConstructor(_ type: ValueType) -> Bool {
        let element: ValueType = type.innermostElement
        return !copyConstructors(of: element).isEmpty
            || element.structure?.fields.contains { holdsCopyConstructor($0.type) } == true
    }
}
