@_exported import Foundation
import Network
@_exported import SheenFoundation

/// How a host can be reached.
public struct SCNetworkReachabilityFlags: OptionSet, Hashable, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let transientConnection: Self = Self(rawValue: 1 << 0)
    public static let reachable: Self = Self(rawValue: 1 << 1)
    public static let connectionRequired: Self = Self(rawValue: 1 << 2)
    public static let connectionOnTraffic: Self = Self(rawValue: 1 << 3)
    public static let interventionRequired: Self = Self(rawValue: 1 << 4)
    public static let connectionOnDemand: Self = Self(rawValue: 1 << 5)
    public static let isLocalAddress: Self = Self(rawValue: 1 << 16)
    public static let isDirect: Self = Self(rawValue: 1 << 17)
    public static let isWWAN: Self = Self(rawValue: 1 << 18)
    public static let connectionAutomatic: Self = Self(rawValue: 1 << 3)
}

/// Gets the flags when they change.
public typealias SCNetworkReachabilityCallBack = (
    SCNetworkReachability, SCNetworkReachabilityFlags, UnsafeMutableRawPointer?
) -> Void

/// What a callback is given, and how that is kept alive.
public struct SCNetworkReachabilityContext {
    public var version: CFIndex
    public var info: UnsafeMutableRawPointer?
    public var retain: ((UnsafeRawPointer) -> UnsafeRawPointer)?
    public var release: ((UnsafeRawPointer) -> Void)?

    /// Nothing asks for the description.
    public init(
        version: CFIndex, info: UnsafeMutableRawPointer?, retain: ((UnsafeRawPointer) -> UnsafeRawPointer)?,
        release: ((UnsafeRawPointer) -> Void)?, copyDescription: ((UnsafeRawPointer) -> Unmanaged<NSString>)?
    ) {
        self.version = version
        self.info = info
        self.retain = retain
        self.release = release
    }
}

extension Unmanaged where Instance == NSString {
    /// Takes a `CFString`, which is no object here.
    public static func passRetained(_ value: CFString) -> Unmanaged<NSString> { passRetained(NSString(string: value)) }
}

/// Whether packets can leave this machine, which is taken to hold for every host alike. A lock guards its fields.
public final class SCNetworkReachability: @unchecked Sendable {
    fileprivate let lock: NSRecursiveLock = NSRecursiveLock()
    fileprivate var monitor: NWPathMonitor?
    fileprivate var callback: SCNetworkReachabilityCallBack?
    fileprivate var context: SCNetworkReachabilityContext? {
        didSet { if let info = oldValue?.info { oldValue?.release?(info) } }
    }

    deinit {
        monitor?.cancel()
        if let info = context?.info { context?.release?(info) }
    }

    fileprivate func report(_ path: NWPath) {
        lock.withLock { callback?(self, SCNetworkReachabilityFlags(path), context?.info) }
    }
}

extension SCNetworkReachabilityFlags {
    fileprivate init(_ path: NWPath) {
        self = path.status != .satisfied ? [] : path.isExpensive ? [.reachable, .isWWAN] : .reachable
    }
}

/// The reachability of a host.
public func SCNetworkReachabilityCreateWithName(_ allocator: CFAllocator?, _ name: UnsafePointer<CChar>)
    -> SCNetworkReachability?
{ SCNetworkReachability() }

/// The reachability of an address.
public func SCNetworkReachabilityCreateWithAddress(_ allocator: CFAllocator?, _ address: UnsafePointer<sockaddr>)
    -> SCNetworkReachability?
{ SCNetworkReachability() }

/// Gives the flags at this moment.
@discardableResult
public func SCNetworkReachabilityGetFlags(
    _ target: SCNetworkReachability, _ flags: UnsafeMutablePointer<SCNetworkReachabilityFlags>
) -> Bool {
    flags.pointee = SCNetworkReachabilityFlags(NWPathMonitor().currentPath)
    return true
}

/// Sets what hears of changes.
@discardableResult
public func SCNetworkReachabilitySetCallback(
    _ target: SCNetworkReachability, _ callout: SCNetworkReachabilityCallBack?,
    _ context: UnsafeMutablePointer<SCNetworkReachabilityContext>?
) -> Bool {
    var kept: SCNetworkReachabilityContext? = context?.pointee
    if let info = kept?.info, let retain = kept?.retain { kept?.info = UnsafeMutableRawPointer(mutating: retain(info)) }
    target.lock.withLock {
        target.callback = callout
        target.context = kept
    }
    return true
}

/// Starts to report on a queue, or with `nil` stops.
@discardableResult
public func SCNetworkReachabilitySetDispatchQueue(_ target: SCNetworkReachability, _ queue: DispatchQueue?) -> Bool {
    target.lock.withLock {
        target.monitor?.cancel()
        guard let queue else { return }
        target.monitor = NWPathMonitor()
        target.monitor?.pathUpdateHandler = { [weak target] in target?.report($0) }
        target.monitor?.start(queue: queue)
    }
    return true
}

extension sockaddr_in {
    /// The length that BSD keeps in an address. Linux needs none, so setting it changes nothing.
    public var sin_len: UInt8 {
        get { UInt8(MemoryLayout<Self>.size) }
        set {}
    }
}

extension sockaddr {
    /// The length that BSD keeps in an address. Linux needs none, so setting it changes nothing.
    public var sa_len: UInt8 {
        get { UInt8(MemoryLayout<Self>.size) }
        set {}
    }
}
