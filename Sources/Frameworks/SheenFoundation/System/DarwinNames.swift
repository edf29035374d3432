/// Core Foundation's string, which is simply `String` here.
public typealias CFString = String

/// The key of a bundle's build number.
public let kCFBundleVersionKey: CFString = "CFBundleVersion"
/// The key of a bundle's name.
public let kCFBundleNameKey: CFString = "CFBundleName"

/// The greatest finite `Float`.
public let MAXFLOAT: Float = .greatestFiniteMagnitude

/// Runs `body`. Linux has no autoreleased objects, so there is no pool to drain.
@inlinable public func autoreleasepool<Result, Failure>(invoking body: () throws(Failure) -> Result) throws(Failure)
    -> Result
{
    try body()
}

extension RunLoop.Mode {
    /// The mode for scrolling and dragging, which is the default mode here.
    public static var tracking: RunLoop.Mode { .default }
}

extension ProcessInfo {
    /// Always false.
    public var isLowPowerModeEnabled: Bool { false }
    /// Always false.
    public var isiOSAppOnMac: Bool { false }
    /// Always false.
    public var isMacCatalystApp: Bool { false }
}
