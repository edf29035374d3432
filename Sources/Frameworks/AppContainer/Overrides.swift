import SheenSupport

/// Gives the overrides of `subclass` to `base` itself, so that they serve all its objects, whoever has made them.
///
/// This is Objective-C's swizzling, done in a Swift class's table of methods. Code that imports only Foundation reaches
/// it too, which no extension or type alias would. `subclass` must be final, direct and not generic, and have no stored
/// properties, since `self` will be a `base`. Other subclasses keep the methods that they were compiled with.
/// The offsets are those of Swift's ABI where there is no Objective-C.
package func moveOverrides(of subclass: AnyClass, to base: AnyClass) {
    let source = unsafeBitCast(subclass, to: UnsafePointer<UnsafeRawPointer?>.self)
    let destination = unsafeBitCast(base, to: UnsafeMutablePointer<UnsafeRawPointer?>.self)
    let size: UInt32 = UnsafeRawPointer(destination + 4).load(as: UInt32.self)
    let addressPoint: UInt32 = UnsafeRawPointer(destination + 4).load(fromByteOffset: 4, as: UInt32.self)
    let overrides: [UnsafeRawPointer?] = source[5].map(overridingMethods) ?? []
    let members: Range<Int> = 7..<Int(size - addressPoint) / MemoryLayout<UnsafeRawPointer>.size
    let slots: [Int] = members.filter { overrides.contains(source[$0]) }
    precondition(!slots.isEmpty, "this Swift lays out classes in a way that Sheen does not know")
    for slot in slots { destination[slot] = source[slot] }
}

/// The code of the overrides that a class's descriptor lists, apart from initialisers.
private func overridingMethods(in descriptor: UnsafeRawPointer) -> [UnsafeRawPointer] {
    let flags: UInt32 = descriptor.load(as: UInt32.self)
    // It has overrides, but no methods of its own, no resilient superclass and no generic parameters.
    guard flags & 0xE000_0080 == 0x4000_0000 else { return [] }
    let isCompletedAtRunTime: Bool = flags >> 16 & 3 == 1
    let table: UnsafeRawPointer = descriptor + (isCompletedAtRunTime ? 56 : 44)
    return (0..<Int(table.load(as: UInt32.self))).compactMap { index in
        // An entry points to a class, to the descriptor of its method, and to the new code.
        let entry: UnsafeRawPointer = table + 4 + index * 12
        let isInitialiser: Bool = ((entry + 4).indirectableTarget?.load(as: UInt32.self) ?? 0) & 0xF == 1
        return isInitialiser ? nil : (entry + 8).target
    }
}
