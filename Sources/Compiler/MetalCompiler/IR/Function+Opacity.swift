extension Function {
    /// Whether every colour that it can return has an alpha that is plainly 1.
    var returnsOpaque: Bool { returnsOpaque(depth: 0) }

    fileprivate func returnsOpaque(depth: Int) -> Bool {
        guard result.width == 4, let body, case .exit = body.last else { return false }
        return body.allSatisfy { $0.exitsOpaque(depth: depth) }
    }
}

extension Statement {
    fileprivate func exitsOpaque(depth: Int) -> Bool {
        let inner: [Statement]
        switch self {
        case .exit(let value): return value?.endsInOne(depth: depth) ?? false
        case .block(let body): inner = body
        case .branch(_, let first, let second): inner = first + second
        case .loop(let loop): inner = loop.body
        case .select(_, let sections): inner = sections.flatMap(\.body)
        case .expression, .declare, .leave, .next: inner = []
        }
        return inner.allSatisfy { $0.exitsOpaque(depth: depth) }
    }
}

extension Expression {
    /// How many calls deep a colour is followed.
    private static let callLimit: Int = 2

    /// Whether the number, or the vector's last component, is the constant 1.
    fileprivate func endsInOne(depth: Int) -> Bool {
        switch kind {
        case .constant(let value): value.real == 1
        case .convert(let inner): inner.endsInOne(depth: depth)
        case .construct(let parts): parts.last?.endsInOne(depth: depth) ?? false
        case .conditional(_, let first, let second): first.endsInOne(depth: depth) && second.endsInOne(depth: depth)
        case .call(let function, _): depth < Self.callLimit && function.returnsOpaque(depth: depth + 1)
        default: false
        }
    }
}
