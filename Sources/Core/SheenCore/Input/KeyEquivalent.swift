/// A key on the keyboard.
public struct KeyEquivalent: Hashable, Sendable, ExpressibleByExtendedGraphemeClusterLiteral {
    /// The character that stands for the key.
    public var character: Character

    /// The key that types `character`.
    public init(_ character: Character) {
        self.character = character
    }

    public init(extendedGraphemeClusterLiteral character: Character) {
        self.character = character
    }

    public static let upArrow: KeyEquivalent = "\u{F700}"
    public static let downArrow: KeyEquivalent = "\u{F701}"
    public static let leftArrow: KeyEquivalent = "\u{F702}"
    public static let rightArrow: KeyEquivalent = "\u{F703}"
    public static let escape: KeyEquivalent = "\u{1B}"
    /// The Backspace key.
    public static let delete: KeyEquivalent = "\u{8}"
    public static let deleteForward: KeyEquivalent = "\u{F728}"
    public static let home: KeyEquivalent = "\u{F729}"
    public static let end: KeyEquivalent = "\u{F72B}"
    public static let pageUp: KeyEquivalent = "\u{F72C}"
    public static let pageDown: KeyEquivalent = "\u{F72D}"
    public static let clear: KeyEquivalent = "\u{F739}"
    public static let tab: KeyEquivalent = "\t"
    public static let space: KeyEquivalent = " "
    public static let `return`: KeyEquivalent = "\r"
    package static let f10: KeyEquivalent = "\u{F70D}"
}

/// The modifier keys. Events report Ctrl as `control`, Alt as `option` and Super as `command`.
public struct EventModifiers: OptionSet, Hashable, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }

    public static let capsLock: EventModifiers = EventModifiers(rawValue: 1)
    public static let shift: EventModifiers = EventModifiers(rawValue: 2)
    public static let control: EventModifiers = EventModifiers(rawValue: 4)
    public static let option: EventModifiers = EventModifiers(rawValue: 8)
    public static let command: EventModifiers = EventModifiers(rawValue: 16)
    public static let numericPad: EventModifiers = EventModifiers(rawValue: 32)
    public static let all: EventModifiers = EventModifiers(rawValue: 63)
}
