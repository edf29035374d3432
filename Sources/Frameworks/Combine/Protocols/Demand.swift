extension Subscribers {
    /// How many values a subscriber wants. Sums stop at ``unlimited`` and differences at ``none``.
    public struct Demand: Hashable, Comparable, Sendable, Codable, CustomStringConvertible {
        private let count: Int

        /// As many values as there are.
        public static let unlimited: Demand = Demand(count: .max)
        /// No values.
        public static let none: Demand = Demand(count: 0)

        /// At most `value` values.
        public static func max(_ value: Int) -> Demand { Demand(count: Swift.max(value, 0)) }

        /// The number of values; `nil` when unlimited.
        public var max: Int? { self == .unlimited ? nil : count }

        /// "unlimited", or the number.
        public var description: String { max.map { "max(\($0))" } ?? "unlimited" }

        /// Both demands together.
        public static func + (left: Demand, right: Demand) -> Demand {
            left.count > Int.max - right.count ? .unlimited : .max(left.count + right.count)
        }
        /// What is left after a demand is met.
        public static func - (left: Demand, right: Demand) -> Demand {
            left == .unlimited ? left : .max(left.count - right.count)
        }
        /// The demand raised by a number.
        public static func + (left: Demand, right: Int) -> Demand { left + .max(right) }
        /// The demand lowered by a number.
        public static func - (left: Demand, right: Int) -> Demand { left - .max(right) }
        /// The demand several times over.
        public static func * (left: Demand, right: Int) -> Demand {
            let product = left.count.multipliedReportingOverflow(by: Swift.max(right, 0))
            return product.overflow ? .unlimited : .max(product.partialValue)
        }
        /// Adds a demand.
        public static func += (left: inout Demand, right: Demand) { left = left + right }
        /// Adds a number.
        public static func += (left: inout Demand, right: Int) { left = left + right }
        /// Takes away a demand.
        public static func -= (left: inout Demand, right: Demand) { left = left - right }
        /// Takes away a number.
        public static func -= (left: inout Demand, right: Int) { left = left - right }
        /// Multiplies by a number.
        public static func *= (left: inout Demand, right: Int) { left = left * right }

        /// Whether one demand is smaller than another.
        public static func < (left: Demand, right: Demand) -> Bool { left.count < right.count }
        /// Whether the demand is for fewer than a number.
        public static func < (left: Demand, right: Int) -> Bool { left.count < right }
        /// Whether a number is fewer than the demand.
        public static func < (left: Int, right: Demand) -> Bool { left < right.count }
        /// Whether the demand is for at most a number.
        public static func <= (left: Demand, right: Int) -> Bool { left.count <= right }
        /// Whether a number is at most the demand.
        public static func <= (left: Int, right: Demand) -> Bool { left <= right.count }
        /// Whether the demand is for more than a number.
        public static func > (left: Demand, right: Int) -> Bool { left.count > right }
        /// Whether a number is more than the demand.
        public static func > (left: Int, right: Demand) -> Bool { left > right.count }
        /// Whether the demand is for at least a number.
        public static func >= (left: Demand, right: Int) -> Bool { left.count >= right }
        /// Whether a number is at least the demand.
        public static func >= (left: Int, right: Demand) -> Bool { left >= right.count }
        /// Whether the demand is for exactly a number.
        public static func == (left: Demand, right: Int) -> Bool { left.count == right }
        /// Whether a number is exactly the demand.
        public static func == (left: Int, right: Demand) -> Bool { left == right.count }
        /// Whether the demand is for other than a number.
        public static func != (left: Demand, right: Int) -> Bool { left.count != right }
        /// Whether a number is other than the demand.
        public static func != (left: Int, right: Demand) -> Bool { left != right.count }
    }
}
