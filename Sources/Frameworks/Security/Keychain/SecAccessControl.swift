import SheenFoundation

/// What the user must do before an item is read.
public struct SecAccessControlCreateFlags: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let userPresence: Self = Self(rawValue: 1 << 0)
    public static let biometryAny: Self = Self(rawValue: 1 << 1)
    public static let biometryCurrentSet: Self = Self(rawValue: 1 << 3)
    public static let devicePasscode: Self = Self(rawValue: 1 << 4)
    public static let or: Self = Self(rawValue: 1 << 14)
    public static let and: Self = Self(rawValue: 1 << 15)
    public static let privateKeyUsage: Self = Self(rawValue: 1 << 30)
    public static let applicationPassword: Self = Self(rawValue: 1 << 31)
}

/// The conditions for reading an item. One that has any cannot be stored.
public final class SecAccessControl: Sendable {
    let flags: SecAccessControlCreateFlags

    fileprivate init(_ flags: SecAccessControlCreateFlags) { self.flags = flags }
}

/// Makes the conditions for reading an item.
public func SecAccessControlCreateWithFlags(
    _ allocator: CFAllocator?, _ protection: Any, _ flags: SecAccessControlCreateFlags,
    _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> SecAccessControl? {
    SecAccessControl(flags)
}
