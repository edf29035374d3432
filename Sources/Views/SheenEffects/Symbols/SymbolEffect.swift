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

/// What a symbol effect does, whatever its type.
public struct SymbolEffectConfiguration: Hashable, Sendable {
    enum Kind { case pulse, variableColor, bounce, wiggle, rotate, breathe, scale, disappear, replace }

    let kind: Kind
    /// Degrees clockwise from the right; `nil` for the effect's own, or for a turn.
    var heading: Double?
    var isCounterClockwise: Bool = false
    var isTurning: Bool = false
    var fades: Bool = true
}
