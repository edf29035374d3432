/// Gives a view a name space of its own, which lasts as long as its identity.
@propertyWrapper
public struct Namespace: DynamicProperty, Sendable, GraphProperty {
    /// Tells one name space from all others.
    public struct ID: Hashable, Sendable {
        fileprivate let token: Token
    }

    fileprivate final class Token: Hashable, Sendable {
        static func == (lhs: Token, rhs: Token) -> Bool { lhs === rhs }

        func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
    }

    private var token: Token?

    /// Each view that declares one gets its own.
    public init() {}

    /// The same for as long as the view's identity lasts.
    public var wrappedValue: ID { ID(token: token ?? Token()) }

    @MainActor package mutating func install(_ slot: inout AnyObject?, in node: Node) {
        token = slot as? Token ?? Token()
        slot = token
    }
}
