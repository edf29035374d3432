/// An animation of a symbol.
public protocol SymbolEffect: Hashable, Sendable {
    /// The effect with its type erased.
    var configuration: SymbolEffectConfiguration { get }
}

/// An effect that can play once for each change of a value.
public protocol DiscreteSymbolEffect {}
/// An effect that can last for as long as it is active.
public protocol IndefiniteSymbolEffect {}
/// An effect that can insert and remove a symbol.
public protocol TransitionSymbolEffect {}
/// An effect that can replace one symbol with another.
public protocol ContentTransitionSymbolEffect {}

/// Any of the standard symbol effects.
public struct SymbolEffectConfiguration: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect,
    TransitionSymbolEffect, ContentTransitionSymbolEffect
{
    enum Kind { case pulse, variableColor, bounce, wiggle, rotate, breathe, scale, disappear, replace }

    let kind: Kind
    /// Degrees clockwise from the right; `nil` for the effect's own, or for a turn.
    private(set) var heading: Double?
    private(set) var isCounterClockwise: Bool = false
    private(set) var isTurning: Bool = false
    private(set) var fades: Bool = true

    public var configuration: SymbolEffectConfiguration { self }

    /// Makes a bounce or scale grow, and a wiggle vertical.
    public var up: Self { custom(angle: -90) }
    /// Makes a bounce or scale shrink, and a wiggle vertical.
    public var down: Self { custom(angle: 90) }
    /// A wiggle that starts to the left.
    public var left: Self { custom(angle: 180) }
    /// A wiggle that starts to the right.
    public var right: Self { custom(angle: 0) }
    /// The same as ``right``, in every layout direction.
    public var forward: Self { right }
    /// The same as ``left``, in every layout direction.
    public var backward: Self { left }
    /// A rotation, or a wiggle that rocks, starting clockwise.
    public var clockwise: Self { changing { ($0.isTurning, $0.isCounterClockwise) = (true, false) } }
    /// A rotation, or a wiggle that rocks, starting the other way.
    public var counterClockwise: Self { changing { ($0.isTurning, $0.isCounterClockwise) = (true, true) } }
    /// Breathing with no fading.
    public var plain: Self { changing { $0.fades = false } }
    /// Breathing with fading.
    public var pulse: Self { changing { $0.fades = true } }

    /// A wiggle along a direction, in degrees clockwise from the right.
    public func custom(angle: Double) -> Self { changing { $0.heading = angle } }

    private func changing(_ change: (inout Self) -> Void) -> Self {
        var result = self
        change(&result)
        return result
    }
}

extension SymbolEffect where Self == SymbolEffectConfiguration {
    /// Fades and returns, in two seconds.
    public static var pulse: Self { Self(kind: .pulse) }
    /// A quicker pulse, since an icon has no layers to light in turn.
    public static var variableColor: Self { Self(kind: .variableColor) }
    /// Swells and springs back, in half a second.
    public static var bounce: Self { Self(kind: .bounce) }
    /// Rocks three times, or shakes if it is given a direction.
    public static var wiggle: Self { Self(kind: .wiggle) }
    /// One whole turn.
    public static var rotate: Self { Self(kind: .rotate) }
    /// Slowly swells and fades, and returns.
    public static var breathe: Self { Self(kind: .breathe) }
    /// Grows or shrinks by a quarter, and stays so while it is active.
    public static var scale: Self { Self(kind: .scale) }
    /// The same as ``disappear``: the symbol is hidden while it is active.
    public static var appear: Self { Self(kind: .disappear) }
    /// Shrinks and fades away, and stays so while it is active.
    public static var disappear: Self { Self(kind: .disappear) }
    /// The old symbol shrinks away and the new one grows.
    public static var replace: Self { Self(kind: .replace) }
    /// The same as ``replace``.
    public static var automatic: Self { Self(kind: .replace) }
}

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
