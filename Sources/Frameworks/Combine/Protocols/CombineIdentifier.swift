import Synchronization

/// Tells subscribers and subscriptions apart.
public struct CombineIdentifier: Hashable, Sendable, CustomStringConvertible {
    private static let counter: Atomic<UInt> = Atomic(1)
    private let value: UInt

    /// Creates a new identifier. Fresh ones are odd, so that they never equal an object's address.
    public init() { value = Self.counter.wrappingAdd(2, ordering: .relaxed).newValue }

    /// Creates the identifier of an object.
    public init(_ object: AnyObject) { value = UInt(bitPattern: ObjectIdentifier(object)) }

    /// The identifier in hexadecimal.
    public var description: String { "0x" + String(value, radix: 16) }
}

/// Something with a ``CombineIdentifier``.
public protocol CustomCombineIdentifierConvertible {
    /// What tells this value from others.
    var combineIdentifier: CombineIdentifier { get }
}

extension CustomCombineIdentifierConvertible where Self: AnyObject {
    /// The object's identity.
    public var combineIdentifier: CombineIdentifier { CombineIdentifier(self) }
}
