/// Casts types to one protocol, and refuses most of them sooner than `as?` does.
///
/// On Linux the runtime searches all of a program's conformances for each new pair of a type and a protocol. That would
/// be a quarter of an app's start. This searches them once.
@MainActor
package final class Adopters<Existential> {
    private var descriptors: Set<UnsafeRawPointer> = []
    private var imageCount: Int = 0

    /// `Existential` is `any P.Type`, for one protocol `P` that names no superclass.
    package init() {}

    package func cast(_ type: Any.Type) -> Existential? { mayHave(type) ? type as? Existential : nil }

    private func mayHave(_ type: Any.Type) -> Bool {
        guard let descriptor = contextDescriptor(of: type) else { return false }
        // A type from C has a descriptor in each module that uses it.
        let isUnique: Bool = descriptor.load(as: UInt32.self) & 0x40 != 0
        guard isUnique else { return true }
        update()
        return descriptors.contains(descriptor) || (type as? AnyClass).flatMap(_getSuperclass).map(mayHave) == true
    }

    private func update() {
        let count: Int = ConformingTypes.images.count
        guard exchange(&imageCount, with: count) != count else { return }
        // The metatype's second word is `any P`, whose third word is the protocol.
        let metatype: UnsafePointer<UnsafePointer<UnsafeRawPointer>> = unsafeBitCast(
            Existential.self as Any.Type, to: UnsafePointer<UnsafePointer<UnsafeRawPointer>>.self)
        descriptors = ConformingTypes.adopters(ofProtocolAt: metatype[1][2])
    }
}

/// `nil` for a type with no name, such as a tuple or a function.
@_silgen_name("swift_getTypeContextDescriptor")
private func contextDescriptor(of type: Any.Type) -> UnsafeRawPointer?
