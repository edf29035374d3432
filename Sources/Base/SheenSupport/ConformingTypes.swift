/// Finds types by a protocol that they adopt, in the conformance records that the compiler leaves in every image.
///
/// Records in a section of Sheen's own would do too, but with Swift 6.3 any error in a file then brings a false one
/// for each `@section` in it. The offsets here are those of Swift's stable ABI.
package enum ConformingTypes {
    /// The structs, enums and classes that are not generic and adopt a protocol of this name.
    package static func all(toProtocolNamed name: String) -> [Any.Type] {
        records(inSection: 1).compactMap { $0.target.flatMap { type(of: $0, ifNamed: name) } }
    }

    /// The same types as values of `any P.Type`, where `name` is that of `P`. A cast would search all records for each.
    package static func all<Existential>(toProtocolNamed name: String, as _: Existential.Type) -> [Existential] {
        records(inSection: 1).compactMap { record in
            guard let conformance = record.target, let type = type(of: conformance, ifNamed: name) else { return nil }
            let isTableComplete: Bool = conformance.load(fromByteOffset: 12, as: UInt32.self) & 1 << 17 == 0
            guard isTableComplete, let table = (conformance + 8).target else { return type as? Existential }
            return unsafeBitCast((type, table), to: Existential.self)
        }
    }

    /// The classes, in any module, that are not generic and have this name.
    package static func classes(named name: String) -> [AnyClass] {
        records(inSection: 2).compactMap { record in
            guard let descriptor = record.indirectableTarget, descriptor.load(as: UInt32.self) & 0x1F == 16,
                let ownName = (descriptor + 8).target,
                String(cString: ownName.assumingMemoryBound(to: CChar.self)) == name
            else { return nil }
            return type(describedAt: descriptor) as? AnyClass
        }
    }

    /// The descriptors of the types that state a conformance to the protocol that `descriptor` describes.
    static func adopters(ofProtocolAt descriptor: UnsafeRawPointer) -> Set<UnsafeRawPointer> {
        var result: Set<UnsafeRawPointer> = []
        for record in records(inSection: 1) {
            guard let conformance = record.target, conformance.indirectableTarget == descriptor,
                let adopter = adopter(in: conformance)
            else { continue }
            result.insert(adopter)
        }
        return result
    }

    /// The program and each of its libraries that holds Swift.
    static var images: [UnsafeRawPointer] {
        var images: [UnsafeRawPointer] = []
        withUnsafeMutablePointer(to: &images) { images in
            enumerateImages(
                { sections, context in
                    context.assumingMemoryBound(to: [UnsafeRawPointer].self).pointee.append(sections)
                    return true
                }, images)
        }
        return images
    }

    /// The relative pointers in one section of every image: 0 has protocols, 1 conformances and 2 types.
    private static func records(inSection number: Int) -> [UnsafeRawPointer] {
        images.flatMap { image -> [UnsafeRawPointer] in
            // A version, a base address and two unused words, then a start and a length for each section.
            let words = image.assumingMemoryBound(to: UInt.self) + 4 + 2 * number
            guard let start = UnsafeRawPointer(bitPattern: words[0]) else { return [] }
            return (0..<Int(words[1]) / 4).map { start + 4 * $0 }
        }
    }

    private static func type(of conformance: UnsafeRawPointer, ifNamed name: String) -> Any.Type? {
        guard let protocolName = conformance.indirectableTarget?.advanced(by: 8).target,
            String(cString: protocolName.assumingMemoryBound(to: CChar.self)) == name
        else { return nil }
        return adopter(in: conformance).flatMap(type(describedAt:))
    }

    private static func adopter(in conformance: UnsafeRawPointer) -> UnsafeRawPointer? {
        let isIndirect: Bool = conformance.load(fromByteOffset: 12, as: UInt32.self) >> 3 & 7 == 1
        let reference: UnsafeRawPointer? = (conformance + 4).target
        return isIndirect ? reference?.load(as: UnsafeRawPointer?.self) : reference
    }

    private static func type(describedAt descriptor: UnsafeRawPointer) -> Any.Type? {
        let flags: UInt32 = descriptor.load(as: UInt32.self)
        let (isNominal, isGeneric) = ((16...18).contains(flags & 0x1F), flags & 0x80 != 0)
        guard isNominal, !isGeneric, let accessor = (descriptor + 12).target else { return nil }
        let metadata: UnsafeRawPointer = unsafeBitCast(accessor, to: (@convention(c) (Int) -> UnsafeRawPointer).self)(0)
        return unsafeBitCast(metadata, to: Any.Type.self)
    }
}

@_silgen_name("swift_enumerateAllMetadataSections")
private func enumerateImages(
    _ body: @convention(c) (UnsafeRawPointer, UnsafeMutableRawPointer) -> Bool, _ context: UnsafeMutableRawPointer)
