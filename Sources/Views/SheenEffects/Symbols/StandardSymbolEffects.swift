private protocol StandardSymbolEffect: SymbolEffect {
    var configuration: SymbolEffectConfiguration { get set }
}

extension StandardSymbolEffect {
    fileprivate func heading(_ angle: Double) -> Self { changing { $0.heading = angle } }

    fileprivate func turning(counterClockwise: Bool) -> Self {
        changing { ($0.isTurning, $0.isCounterClockwise) = (true, counterClockwise) }
    }

    fileprivate func changing(_ change: (inout SymbolEffectConfiguration) -> Void) -> Self {
        var result: Self = self
        change(&result.configuration)
        return result
    }
}

/// Fades and returns, in two seconds.
public struct PulseSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect {
    public let configuration: SymbolEffectConfiguration = .init(kind: .pulse)
}

extension SymbolEffect where Self == PulseSymbolEffect {
    /// Fades and returns, in two seconds.
    public static var pulse: Self { Self() }
}

/// A quicker pulse, since an icon has no layers to light in turn.
public struct VariableColorSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect {
    public let configuration: SymbolEffectConfiguration = .init(kind: .variableColor)
}

extension SymbolEffect where Self == VariableColorSymbolEffect {
    /// A quicker pulse, since an icon has no layers to light in turn.
    public static var variableColor: Self { Self() }
}

/// Swells and springs back, in half a second.
public struct BounceSymbolEffect: SymbolEffect, StandardSymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect {
    public fileprivate(set) var configuration: SymbolEffectConfiguration = .init(kind: .bounce)

    /// Grows first.
    public var up: Self { heading(-90) }
    /// Shrinks first.
    public var down: Self { heading(90) }
}

extension SymbolEffect where Self == BounceSymbolEffect {
    /// Swells and springs back, in half a second.
    public static var bounce: Self { Self() }
}

/// Rocks three times, or shakes if it is given a direction.
public struct WiggleSymbolEffect: SymbolEffect, StandardSymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect {
    public fileprivate(set) var configuration: SymbolEffectConfiguration = .init(kind: .wiggle)

    /// Shakes, upward first.
    public var up: Self { heading(-90) }
    /// Shakes, downward first.
    public var down: Self { heading(90) }
    /// Shakes, to the left first.
    public var left: Self { heading(180) }
    /// Shakes, to the right first.
    public var right: Self { heading(0) }
    /// The same as ``right``, in every layout direction.
    public var forward: Self { right }
    /// The same as ``left``, in every layout direction.
    public var backward: Self { left }
    /// Rocks, starting clockwise.
    public var clockwise: Self { turning(counterClockwise: false) }
    /// Rocks, starting the other way.
    public var counterClockwise: Self { turning(counterClockwise: true) }

    /// Shakes along a direction, in degrees clockwise from the right.
    public func custom(angle: Double) -> Self { heading(angle) }
}

extension SymbolEffect where Self == WiggleSymbolEffect {
    /// Rocks three times, or shakes if it is given a direction.
    public static var wiggle: Self { Self() }
}

/// One whole turn.
public struct RotateSymbolEffect: SymbolEffect, StandardSymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect {
    public fileprivate(set) var configuration: SymbolEffectConfiguration = .init(kind: .rotate)

    /// Turns clockwise.
    public var clockwise: Self { turning(counterClockwise: false) }
    /// Turns the other way.
    public var counterClockwise: Self { turning(counterClockwise: true) }
}

extension SymbolEffect where Self == RotateSymbolEffect {
    /// One whole turn.
    public static var rotate: Self { Self() }
}

/// Slowly swells and fades, and returns.
public struct BreatheSymbolEffect: SymbolEffect, StandardSymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect {
    public fileprivate(set) var configuration: SymbolEffectConfiguration = .init(kind: .breathe)

    /// With no fading.
    public var plain: Self { changing { $0.fades = false } }
    /// With fading.
    public var pulse: Self { changing { $0.fades = true } }
}

extension SymbolEffect where Self == BreatheSymbolEffect {
    /// Slowly swells and fades, and returns.
    public static var breathe: Self { Self() }
}

/// Grows or shrinks by a quarter, and stays so while it is active.
public struct ScaleSymbolEffect: SymbolEffect, StandardSymbolEffect, IndefiniteSymbolEffect {
    public fileprivate(set) var configuration: SymbolEffectConfiguration = .init(kind: .scale)

    /// Grows.
    public var up: Self { heading(-90) }
    /// Shrinks.
    public var down: Self { heading(90) }
}

extension SymbolEffect where Self == ScaleSymbolEffect {
    /// Grows or shrinks by a quarter, and stays so while it is active.
    public static var scale: Self { Self() }
}

/// The same as ``DisappearSymbolEffect``: the symbol is hidden while it is active.
public struct AppearSymbolEffect: SymbolEffect, StandardSymbolEffect, TransitionSymbolEffect, IndefiniteSymbolEffect {
    public fileprivate(set) var configuration: SymbolEffectConfiguration = .init(kind: .disappear)

    /// The hidden symbol is larger.
    public var up: Self { heading(-90) }
    /// The hidden symbol is smaller.
    public var down: Self { heading(90) }
}

extension SymbolEffect where Self == AppearSymbolEffect {
    /// The same as ``disappear``: the symbol is hidden while it is active.
    public static var appear: Self { Self() }
}

/// Shrinks and fades away, and stays so while it is active.
public struct DisappearSymbolEffect: SymbolEffect, StandardSymbolEffect, TransitionSymbolEffect, IndefiniteSymbolEffect
{
    public fileprivate(set) var configuration: SymbolEffectConfiguration = .init(kind: .disappear)

    /// Grows as it fades.
    public var up: Self { heading(-90) }
    /// Shrinks as it fades.
    public var down: Self { heading(90) }
}

extension SymbolEffect where Self == DisappearSymbolEffect {
    /// Shrinks and fades away, and stays so while it is active.
    public static var disappear: Self { Self() }
}

/// Draws a symbol in. Icons have no order of strokes, so it scales and fades instead.
public struct DrawOnSymbolEffect: SymbolEffect, TransitionSymbolEffect {
    public let configuration: SymbolEffectConfiguration = .init(kind: .disappear)
}

extension SymbolEffect where Self == DrawOnSymbolEffect {
    /// Scales and fades, since icons have no order of strokes.
    public static var drawOn: Self { Self() }
}

/// Draws a symbol away. Icons have no order of strokes, so it scales and fades instead.
public struct DrawOffSymbolEffect: SymbolEffect, TransitionSymbolEffect {
    public let configuration: SymbolEffectConfiguration = .init(kind: .disappear)
}

extension SymbolEffect where Self == DrawOffSymbolEffect {
    /// Scales and fades, since icons have no order of strokes.
    public static var drawOff: Self { Self() }
}

/// The old symbol shrinks away and the new one grows.
public struct ReplaceSymbolEffect: SymbolEffect, ContentTransitionSymbolEffect {
    public let configuration: SymbolEffectConfiguration = .init(kind: .replace)
}

extension SymbolEffect where Self == ReplaceSymbolEffect {
    /// The old symbol shrinks away and the new one grows.
    public static var replace: Self { Self() }
}

/// Shrinks a symbol away, and grows one into place.
public struct AutomaticSymbolEffect: SymbolEffect, TransitionSymbolEffect, ContentTransitionSymbolEffect {
    public let configuration: SymbolEffectConfiguration = .init(kind: .replace)
}

extension SymbolEffect where Self == AutomaticSymbolEffect {
    /// Shrinks a symbol away, and grows one into place.
    public static var automatic: Self { Self() }
}
