/// Core Foundation's string, which is simply `String` here.
public typealias CFString = String
/// Core Foundation's URL, which is simply `URL` here.
public typealias CFURL = URL
/// Core Foundation's bytes, which are simply `Data` here.
public typealias CFData = Data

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

extension NSValue {
    /// Holds a rectangle.
    public convenience init(cgRect: CGRect) { self.init(rect: cgRect) }

    /// Holds a point.
    public convenience init(cgPoint: CGPoint) { self.init(point: cgPoint) }

    /// Holds a size.
    public convenience init(cgSize: CGSize) { self.init(size: cgSize) }

    /// The rectangle that it holds.
    public var cgRectValue: CGRect { rectValue }
    /// The point that it holds.
    public var cgPointValue: CGPoint { pointValue }
    /// The size that it holds.
    public var cgSizeValue: CGSize { sizeValue }
}

extension UserDefaults {
    /// The same as `set(_:forKey:)`, by its name in key-value coding.
    public func setValue(_ value: Any?, forKey key: String) { set(value, forKey: key) }

    /// The same as `object(forKey:)`, by its name in key-value coding.
    public func value(forKey key: String) -> Any? { object(forKey: key) }
}

/// The URL that a string spells; `nil` if it spells none.
public func CFURLCreateWithString(_ allocator: CFAllocator?, _ string: CFString, _ baseURL: CFURL?) -> CFURL? {
    // `URL` escapes a part's every `%` once it has to escape anything there, and Core Foundation does not.
    let brackets: String = string.replacing(/[?#].*/) {
        $0.output.replacing("[", with: "%5B").replacing("]", with: "%5D")
    }
    return URL(string: brackets, relativeTo: baseURL)
}
