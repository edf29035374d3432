package enum TagKey: ViewTraitKey {
    package static var defaultValue: AnyHashable? { nil }
}

/// A tag that selects only by its own type, and not by that type made optional.
private struct ExactTag: Hashable {
    let value: AnyHashable
    let isOptional: Bool
}

extension Box {
    /// The value that selects this view: its tag, or else the id that `ForEach` gives it.
    package func tag<Value: Hashable>(as type: Value.Type) -> Value? {
        for candidate in self[trait: TagKey.self].map({ [$0] }) ?? explicitIDs {
            if let exact = candidate.base as? ExactTag {
                guard !(Value.self is any ExpressibleByNilLiteral.Type) || exact.isOptional else { return nil }
                return exact.value.base as? Value
            }
            if let value = candidate.base as? Value { return .some(value) }
        }
        return nil
    }
}

extension View {
    /// Sets the value that selects this view in a picker, list or tab view. With `includeOptional` it also
    /// serves a selection that is optional.
    public func tag<Value: Hashable>(_ tag: Value, includeOptional: Bool = true) -> some View {
        trait(
            TagKey.self,
            includeOptional
                ? AnyHashable(tag)
                : AnyHashable(ExactTag(value: tag, isOptional: Value.self is any ExpressibleByNilLiteral.Type)))
    }
}
