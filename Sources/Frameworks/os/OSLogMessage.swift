import Foundation

/// Whether a value may be shown.
public struct OSLogPrivacy: Sendable {
    /// How a hidden value is marked.
    public enum Mask: Sendable {
        /// By a number that is the same for equal values within one run.
        case hash
        /// By nothing that depends on it.
        case none
    }

    fileprivate let mask: Mask?

    /// Shown, as it is under Xcode.
    public static let auto: OSLogPrivacy = Self(mask: nil)
    /// Shown.
    public static let `public`: OSLogPrivacy = Self(mask: nil)
    /// Hidden.
    public static let `private`: OSLogPrivacy = Self(mask: Mask.none)
    /// Hidden.
    public static let sensitive: OSLogPrivacy = Self(mask: Mask.none)

    /// Hidden behind a mask.
    public static func `private`(mask: Mask) -> OSLogPrivacy { Self(mask: mask) }
    /// Hidden behind a mask.
    public static func sensitive(mask: Mask) -> OSLogPrivacy { Self(mask: mask) }
}

/// How a floating-point number is written.
public struct OSLogFloatFormatting: Sendable {
    fileprivate let specifier: String

    /// With six decimals.
    public static let fixed: OSLogFloatFormatting = Self(specifier: "%f")
    /// With an exponent.
    public static let exponential: OSLogFloatFormatting = Self(specifier: "%e")

    /// With a number of decimals.
    public static func fixed(precision: Int) -> OSLogFloatFormatting {
        Self(specifier: "%.\(min(max(precision, 0), 99))f")
    }
}

/// How an integer is written.
public struct OSLogIntegerFormatting: Sendable {
    fileprivate let radix: Int

    /// In base 10.
    public static let decimal: OSLogIntegerFormatting = Self(radix: 10)
    /// In base 16.
    public static let hex: OSLogIntegerFormatting = Self(radix: 16)
    /// In base 8.
    public static let octal: OSLogIntegerFormatting = Self(radix: 8)
}

/// Builds a message from a string literal.
public struct OSLogInterpolation: StringInterpolationProtocol {
    fileprivate var text: String = ""

    public init(literalCapacity: Int, interpolationCount: Int) {}

    public mutating func appendLiteral(_ literal: String) { text += literal }

    /// Adds a value.
    public mutating func appendInterpolation<T>(_ value: T, privacy: OSLogPrivacy = .auto) {
        switch privacy.mask {
        case nil: text += "\(value)"
        case .some(.none): text += "<private>"
        case .some(.hash): text += "<mask.hash: \(String("\(value)".hashValue.magnitude, radix: 16))>"
        }
    }

    /// Adds a floating-point number.
    public mutating func appendInterpolation(
        _ value: some BinaryFloatingPoint, format: OSLogFloatFormatting, privacy: OSLogPrivacy = .auto
    ) {
        appendInterpolation(String(format: format.specifier, Double(value)), privacy: privacy)
    }

    /// Adds an integer.
    public mutating func appendInterpolation(
        _ value: some BinaryInteger, format: OSLogIntegerFormatting, privacy: OSLogPrivacy = .auto
    ) {
        appendInterpolation(String(value, radix: format.radix), privacy: privacy)
    }
}

/// A message for a ``Logger``.
public struct OSLogMessage: ExpressibleByStringInterpolation {
    let text: String

    public init(stringLiteral value: String) { text = value }
    public init(stringInterpolation: OSLogInterpolation) { text = stringInterpolation.text }
}
