/// A type as a dictionary key. It takes one multiplication to hash, where the standard hash would take longer than
/// the work that a frame looks up.
@usableFromInline
struct TypeKey: Hashable, Sendable {
    private let address: UInt

    @usableFromInline
    init(_ type: Any.Type) {
        address = UInt(bitPattern: ObjectIdentifier(type))
    }

    /// What `Dictionary` and `Set` call in place of `hash(into:)`.
    @usableFromInline
    func _rawHashValue(seed: Int) -> Int {
        let product = UInt64(address ^ UInt(bitPattern: seed)).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
        return Int(truncatingIfNeeded: product.high ^ product.low)
    }
}
