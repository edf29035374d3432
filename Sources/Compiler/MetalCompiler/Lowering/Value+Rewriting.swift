/// Visits the leaves of a value and replaces them.
struct Rewriter {
    /// Data, indices and selectors.
    var code: (Code) -> Code = { $0 }
    /// Sees an access after its indices have been replaced.
    var access: (Access) -> Access = { $0 }
    var cell: (Cell) -> Cell = { $0 }

    func rewrite(_ value: Value) -> Value {
        switch value {
        case .none: .none
        case .data(let data): .data(code(data))
        case .pointer(let place): .pointer(rewrite(place))
        case .resource(let resource): .resource(rewrite(resource))
        case .aggregate(let parts): .aggregate(parts.map(rewrite))
        }
    }

    func rewrite(_ resource: Resource) -> Resource {
        guard case .choice(let selector, let options) = resource else { return resource }
        return .choice(code(selector), options.map(rewrite))
    }

    func rewrite(_ place: Place) -> Place {
        switch place {
        case .null: return .null
        case .memory(var memory):
            memory.steps = rewrite(memory.steps)
            return .memory(access(memory))
        case .buffer(var address):
            address.terms = address.terms.map { (code($0.index), $0.stride) }
            return .buffer(address)
        case .cell(let held): return .cell(cell(held))
        case .group(let parts): return .group(parts.map(rewrite))
        case .element(let parts, let index): return .element(parts.map(rewrite), code(index))
        case .choice(let selector, let options): return .choice(code(selector), options.map(rewrite))
        }
    }

    func rewrite(_ steps: some Sequence<Access.Step>) -> [Access.Step] {
        steps.map { if case .index(let index) = $0 { .index(code(index.cast(to: .int))) } else { $0 } }
    }
}

extension Value {
    /// What varies at run time, in a fixed order.
    var codes: [Code] {
        var found: [Code] = []
        _ = Rewriter(code: {
            found.append($0)
            return $0
        }).rewrite(self)
        return found
    }

    var hasEffects: Bool {
        if case .data(let code) = self { return code.hasEffects }
        var found = codes.contains { $0.hasEffects }
        _ = Rewriter(access: {
            found = found || $0.base.hasEffects
            return $0
        }).rewrite(self)
        return found
    }

    /// Equal for values that differ only in their ``codes``.
    var shape: String {
        switch self {
        case .none: "_"
        case .data: "d"
        case .pointer(let place): "*" + place.shape
        case .resource(let resource): resource.shape
        case .aggregate(let parts): "{\(parts.map(\.shape).joined(separator: ","))}"
        }
    }
}

extension Resource {
    var shape: String {
        switch self {
        case .texture(let index, _): "t\(index)"
        case .sampler(let sampler): "s\(sampler.hashValue)"
        case .choice(_, let options): "(\(options.map(\.shape).joined(separator: "|")))"
        }
    }
}

extension Place {
    var shape: String {
        switch self {
        case .null: "0"
        case .memory(let access): "m\(access.base.slot?.hashValue ?? 0)" + access.steps.map(\.shape).joined()
        case .buffer(let address):
            "b\(address.buffer.index)+\(address.offset)\(address.terms.map(\.stride))\(address.lanes ?? [])"
        case .cell(let cell): "c\(cell.hashValue)"
        case .group(let parts): "{\(parts.map(\.shape).joined(separator: ","))}"
        case .element(let parts, _): Place.group(parts).shape + "[]"
        case .choice(_, let options): "(\(options.map(\.shape).joined(separator: "|")))"
        }
    }
}

extension Access.Step {
    var shape: String {
        switch self {
        case .member(let index): ".\(index)"
        case .swizzle(let lanes): ".\(lanes)"
        case .index: "[]"
        }
    }
}
