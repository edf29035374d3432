/// A source that would tell of a shortage of memory. It never fires, and so has no meaning on Linux.
public protocol DispatchSourceMemoryPressure: DispatchSourceProtocol, Sendable {}

extension DispatchSourceMemoryPressure {
    /// Always empty.
    public var data: DispatchSource.MemoryPressureEvent { [] }
}

extension DispatchSource: DispatchSourceMemoryPressure {
    /// How short memory is.
    public struct MemoryPressureEvent: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let normal: Self = Self(rawValue: 1)
        public static let warning: Self = Self(rawValue: 2)
        public static let critical: Self = Self(rawValue: 4)
        public static let all: Self = [.normal, .warning, .critical]
    }

    /// A source that never fires, and so has no meaning on Linux.
    public static func makeMemoryPressureSource(eventMask: MemoryPressureEvent, queue: DispatchQueue? = nil)
        -> any DispatchSourceMemoryPressure
    {
        // Every source is of this one class.
        unsafeDowncast(makeUserDataOrSource(queue: queue) as AnyObject, to: DispatchSource.self)
    }
}
