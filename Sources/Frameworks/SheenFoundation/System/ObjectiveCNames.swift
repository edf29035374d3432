/// Objective-C's integer.
public typealias NSInteger = Int

// Later than every version that has a name, and the names that old code compares it with.
public let NSFoundationVersionNumber: Double = 3000
public let NSFoundationVersionNumber_iOS_8_0: Double = 1140.11
public let NSFoundationVersionNumber_iOS_8_x_Max: Double = 1199
public let NSFoundationVersionNumber_iOS_9_0: Double = 1240.1
public let NSFoundationVersionNumber_iOS_9_x_Max: Double = 1299

/// The bytes that an object of a class takes, with its header.
public func class_getInstanceSize(_ type: AnyClass?) -> Int {
    // By Swift's ABI: the kind, the superclass, the flags and the address point come first.
    let offset: Int = 2 * MemoryLayout<Int>.size + 2 * MemoryLayout<UInt32>.size
    return type.map { Int(unsafeBitCast($0, to: UnsafeRawPointer.self).load(fromByteOffset: offset, as: UInt32.self)) }
        ?? 0
}

/// An object whose content can go while it is not in use. A cache here evicts the whole object instead.
public protocol NSDiscardableContent: AnyObject {
    /// Keeps the content, and returns whether it is still there.
    func beginContentAccess() -> Bool
    /// Lets the content go again.
    func endContentAccess()
    /// Frees the content unless it is in use.
    func discardContentIfPossible()
    /// Whether it has been freed.
    func isContentDiscarded() -> Bool
}

extension Progress {
    /// Progress of no units.
    public convenience init(_: Void = ()) { self.init(parent: nil) }
}
