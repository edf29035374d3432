/// The speed of a symbol effect, and how often it plays.
public struct SymbolEffectOptions: Hashable, Sendable {
    /// How a symbol effect repeats.
    public struct RepeatBehavior: Sendable {
        fileprivate var count: Int?
        fileprivate var delay: Double = 0

        /// For ever, with no pause.
        public static var continuous: RepeatBehavior { RepeatBehavior() }
        /// For ever, with a short pause.
        public static var periodic: RepeatBehavior { periodic() }

        /// So many times or for ever, with a pause.
        public static func periodic(_ count: Int? = nil, delay: Double? = nil) -> RepeatBehavior {
            RepeatBehavior(count: count, delay: delay ?? 0.3)
        }
    }

    private(set) var rate: Double = 1
    /// `nil` leaves it to how the effect is used.
    private(set) var rounds: Double?
    private(set) var pause: Double = 0

    public static var `default`: Self { Self() }
    public static var repeating: Self { Self().repeating }
    public static var nonRepeating: Self { Self().nonRepeating }

    /// A multiple of the usual speed.
    public static func speed(_ speed: Double) -> Self { Self().speed(speed) }

    /// So many rounds; `nil` is for ever.
    public static func `repeat`(_ count: Int?) -> Self { Self().repeat(count) }
    public static func `repeat`(_ behavior: RepeatBehavior) -> Self { Self().repeat(behavior) }

    /// These options, playing for ever.
    public var repeating: Self { self.repeat(nil) }
    /// These options, playing once.
    public var nonRepeating: Self { self.repeat(1) }

    /// These options at a multiple of the usual speed, from 0.001 to 1000.
    public func speed(_ speed: Double) -> Self {
        Self(rate: speed > 1e-3 ? min(speed, 1e3) : 1e-3, rounds: rounds, pause: pause)
    }

    /// These options with so many rounds; `nil` is for ever.
    public func `repeat`(_ count: Int?) -> Self { self.repeat(RepeatBehavior(count: count)) }

    public func `repeat`(_ behavior: RepeatBehavior) -> Self {
        Self(
            rate: rate, rounds: behavior.count.map(Double.init) ?? .infinity,
            pause: behavior.delay > 0 ? min(behavior.delay, 1e6) : 0)
    }
}
