import Foundation

/// A length of time: the `SchedulerTimeType.Stride` of every scheduler here. Literals are seconds.
public struct _SchedulerStride: SchedulerTimeIntervalConvertible, SignedNumeric, Comparable, Hashable, Codable,
    Sendable,
    ExpressibleByFloatLiteral
{
    /// The length in seconds.
    public var timeInterval: TimeInterval

    /// Creates a length from seconds.
    public init(_ timeInterval: TimeInterval) { self.timeInterval = timeInterval }

    /// Creates a length from Dispatch's.
    public init(_ interval: DispatchTimeInterval) {
        switch interval {
        case .seconds(let count): self = .seconds(count)
        case .milliseconds(let count): self = .milliseconds(count)
        case .microseconds(let count): self = .microseconds(count)
        case .nanoseconds(let count): self = .nanoseconds(count)
        default: self.init(TimeInterval.infinity)
        }
    }

    public init(floatLiteral value: TimeInterval) { timeInterval = value }
    public init(integerLiteral value: Int) { timeInterval = TimeInterval(value) }
    public init?(exactly source: some BinaryInteger) {
        guard let seconds = TimeInterval(exactly: source) else { return nil }
        timeInterval = seconds
    }

    public static func seconds(_ s: Int) -> Self { Self(TimeInterval(s)) }
    public static func seconds(_ s: Double) -> Self { Self(s) }
    public static func milliseconds(_ ms: Int) -> Self { Self(TimeInterval(ms) / 1e3) }
    public static func microseconds(_ us: Int) -> Self { Self(TimeInterval(us) / 1e6) }
    public static func nanoseconds(_ ns: Int) -> Self { Self(TimeInterval(ns) / 1e9) }

    public var magnitude: TimeInterval { abs(timeInterval) }

    public static func < (left: Self, right: Self) -> Bool { left.timeInterval < right.timeInterval }
    public static func + (left: Self, right: Self) -> Self { Self(left.timeInterval + right.timeInterval) }
    public static func - (left: Self, right: Self) -> Self { Self(left.timeInterval - right.timeInterval) }
    public static func * (left: Self, right: Self) -> Self { Self(left.timeInterval * right.timeInterval) }
    public static func *= (left: inout Self, right: Self) { left = left * right }

    /// Held within about thirty years either way, where Dispatch's integers cannot overflow.
    var dispatchInterval: DispatchTimeInterval {
        let seconds: TimeInterval = timeInterval.isNaN ? 0 : min(max(timeInterval, -1e9), 1e9)
        return .nanoseconds(Int((seconds * 1e9).rounded()))
    }

    /// As the period of a timer, which must be positive.
    var period: Self { timeInterval > 1e-4 ? self : 1e-4 }
}
