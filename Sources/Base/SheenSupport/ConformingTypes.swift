/// Finds types by a protocol that they adopt, in the conformance records that the compiler leaves in every image.
///
/// Records in a section of Sheen's own would do too, but with Swift 6.3 any error in a file then brings a false one
/// for each `@section` in it. The offsets here are those of Swift's stable ABI.
package enum ConformingTypes {
    /// The structs, enums and classes that are not generic and adopt a protocol of this name.
    package static func all(toProtocolNamed name: String) -> [Any.Type] {
        var records: [UnsafeRawBufferPointer] = []
        withUnsafeMutablePointer(to: &records) { records in
            enumerateImages(
                { sections, context in
                    // A version, a base address and two unused words, then a start and a length for each section:
                    // protocols first, conformances second.
                    let words = sections.assumingMemoryBound(to: UInt.self)
                    let range = UnsafeRawBufferPointer(
                        start: UnsafeRawPointer(bitPattern: words[6]), count: Int(words[7]))
                    context.assumingMemoryBound(to: [UnsafeRawBufferPointer].self).pointee.append(range)
                    return true
                }, records)
        }
        var types: [Any.Type] = []
        for section in records {
            guard let start = section.baseAddress else { continue }
            for offset in stride(from: 0, to: section.count, by: 4) {
                if let conformance = (start + offset).target, let type = type(of: conformance, ifNamed: name) {
                    types.append(type)
                }
            }
        }
        return types
    }

    private static func type(of conformance: UnsafeRawPointer, ifNamed name: String) -> Any.Type? {
        guard let protocolName = conformance.indirectableTarget?.advanced(by: 8).target,
            String(cString: protocolName.assumingMemoryBound(to: CChar.self)) == name
        else { return nil }
        let isIndirect: Bool = conformance.load(fromByteOffset: 12, as: UInt32.self) >> 3 & 7 == 1
        let reference: UnsafeRawPointer? = (conformance + 4).target
        guard let descriptor = isIndirect ? reference?.load(as: UnsafeRawPointer?.self) : reference else { return nil }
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
