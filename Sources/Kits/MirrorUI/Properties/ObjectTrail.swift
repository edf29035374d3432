/// The objects that a walk has been through, which keeps it out of cycles and off endless chains.
struct ObjectTrail {
    private static let depthLimit: Int = 32

    private var identities: Set<ObjectIdentifier> = []
    private(set) var depth: Int = 0

    var isTooDeep: Bool { depth >= Self.depthLimit }

    /// The trail inside `object`; `nil` if it has been entered before, or lies too deep.
    func entering(_ object: Any) -> ObjectTrail? {
        var trail = self
        trail.depth += 1
        if type(of: object) is AnyClass, !trail.identities.insert(ObjectIdentifier(object as AnyObject)).inserted {
            return nil
        }
        return isTooDeep ? nil : trail
    }

    /// Runs `work` on the properties of `object`, unless this walk has seen them already.
    mutating func visit<Result>(_ object: Any, _ work: ([Property], inout ObjectTrail) -> Result) -> Result? {
        guard let inner = entering(object) else { return nil }
        self = inner
        defer { depth -= 1 }
        return work(Property.all(of: object), &self)
    }

    /// `properties`, and those of all the objects within them.
    mutating func descendants(_ properties: [Property]) -> [Property] {
        properties.flatMap { [$0] + descendants(of: $0.wrapper.form) }
    }

    mutating func descendants(of form: ValueForm) -> [Property] {
        switch form {
        case .object(let object): visit(object) { $1.descendants($0) } ?? []
        case .optional(let optional): optional.wrapped().map { descendants(of: $0.form) } ?? []
        case .list(let list): list.elements().flatMap { descendants(of: $0.form) }
        default: []
        }
    }
}
